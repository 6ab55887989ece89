package project

import (
	"io"
	"io/fs"
	"slices"
	"strings"

	"gavel/problems"
)

const notRegular = "is a link or a device, not a file: put the file itself in its place"

// ReadFolder reads every file at or below some paths in a folder, where "." is all of it. It follows no link below
// them, which could bring in a file that nobody meant to send.
func (r Reader) ReadFolder(folder fs.FS, paths ...string) (Project, error) {
	var entries []entry
	var skipped []string
	exists := func(name string) bool {
		_, err := fs.Stat(folder, name)
		return err == nil
	}
	visit := func(name string, d fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if hidden := isHidden(name); hidden || isBuilt(name, exists) {
			var next error
			if d.IsDir() {
				name, next = name+"/", fs.SkipDir
			}
			if !hidden || slices.Contains(paths, strings.TrimSuffix(name, "/")) {
				skipped = append(skipped, name)
			}
			return next
		}
		if d.IsDir() || slices.ContainsFunc(entries, func(e entry) bool { return e.name == name }) { // paths may overlap
			return nil
		}
		if len(entries) == maxSniffed+len(r.Provided) {
			return problems.RefuseCode("there are too many files: more than %d, and the limit is %d", maxSniffed, problems.MaxCodeFiles)
		}
		info, err := d.Info()
		if err != nil {
			return err
		}
		e := entry{name: name, size: info.Size(), open: func() (io.ReadCloser, error) { return folder.Open(name) }}
		if !info.Mode().IsRegular() {
			e.fault = notRegular
		}
		entries = append(entries, e)
		return nil
	}
	for _, root := range paths {
		if err := fs.WalkDir(folder, root, visit); err != nil {
			return Project{}, err
		}
	}
	return r.read(entries, skipped)
}
