package project_test

import (
	"bytes"
	"strings"
	"testing"

	"gavel/problems/formats/project"
)

func TestPartsOfAnAssignment(t *testing.T) {
	for _, c := range []struct{ sent, names, skipped string }{
		{"test_a.py .babelrc data.zip", ".babelrc data.zip test_a.py", ""},
		{"hw/test_a.py hw/.DS_Store hw/__pycache__/a.pyc", "test_a.py", "__pycache__/"},
		{"hw/tests/a.rs hw/tests/b.rs", "tests/a.rs tests/b.rs", ""},
		{"checks/__init__.py checks/test_a.py", "checks/__init__.py checks/test_a.py", ""},
		{"hw/.github/classroom/autograding.json hw/.git/HEAD", ".github/classroom/autograding.json", ""},
	} {
		var uploads []project.Upload
		for name := range strings.FieldsSeq(c.sent) {
			uploads = append(uploads, project.Upload{Name: name, Size: 4, Data: bytes.NewReader(contents(name))})
		}
		got, err := project.ReadPart(uploads)
		wantProject(t, got, err, c.names, c.skipped)
	}
}
