package main

import (
	"path/filepath"
	"testing"

	"gavel/problems/filestore"
	"gavel/problems/formats/icpc"
)

func TestInitWritesAWholePackageAndOverwritesNothing(t *testing.T) {
	for _, kind := range []string{"stdio", "function"} {
		command := problemInitCommand{Dir: filepath.Join(t.TempDir(), "My Gaps"), Kind: kind}
		must(t, command.Run())
		p, err := icpc.ReadPath(t.Context(), command.Dir, filestore.Folder(t.TempDir()), icpc.Options{})
		must(t, err)
		if p.Slug != "my-gaps" || len(p.Tests) != 4 || len(p.Skipped) > 0 || (p.Problem.Stdio != nil) != (kind == "stdio") {
			t.Errorf("%s: got %+v", kind, p)
		}
		if command.Run() == nil {
			t.Errorf("%s: a second skeleton was written over the first", kind)
		}
	}
}
