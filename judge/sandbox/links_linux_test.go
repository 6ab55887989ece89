package sandbox

import (
	"io/fs"
	"testing"
)

func TestGuardLinksAtTheRoot(t *testing.T) {
	s := openSandbox(t)
	box := guardBox(t, s, Spec{Links: map[string]string{"/autograder": "/tmp/autograder"}})
	check(box.MakeWorkFolder("autograder"))
	const script = "echo 7 >/autograder/score && ! rm /autograder"
	if r := must(box.Run(t.Context(), Command{Args: []string{"/bin/sh", "-c", script}}, limits)); r.ExitCode != 0 {
		t.Errorf("a program must write through the link, and not remove it: %s", describe(r))
	}
	if score, err := fs.ReadFile(box.Output(), "autograder/score"); string(score) != "7\n" {
		t.Errorf("read %q, %v", score, err)
	}
	for link, target := range map[string]string{"/a/b": "/tmp", "a": "/tmp", "/usr": "/tmp", "/": "/tmp", "/a": "tmp"} {
		if box, err := s.NewBox(t.Context(), Spec{Links: map[string]string{link: target}}); err == nil {
			check(box.Close())
			t.Errorf("linked %s to %s", link, target)
		}
	}
}
