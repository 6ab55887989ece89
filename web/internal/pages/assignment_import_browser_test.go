package pages_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

var exercise = fstest.MapFS{
	".meta/config.json":     {Data: []byte(`{"files": {"solution": ["one.py"], "test": ["one_test.py"], "example": [".meta/example.py"]}}`)},
	".meta/example.py":      {Data: []byte("def one(): return 1\n")},
	".docs/instructions.md": {Data: []byte("Return one.\n")},
	"one.py":                {Data: []byte("def one(): pass\n")},
	"one_test.py":           {Data: []byte("from one import one\ndef test_one(): assert one() == 1\n")},
	".git/HEAD":             {},
	"node_modules/a/a.js":   {},
}

func TestAnAssignmentsFolderInBrowser(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	site.AddUser(t, "grace", access.Instructor)
	folder := filepath.Join(t.TempDir(), "just-one")
	must(t, os.CopyFS(folder, exercise))

	b := openAs(t, site, "grace", "/problems/import")
	b.Upload("Folder", folder)
	b.Await("5 files in just-one")
	b.Audit("assignment-import")
	b.Click("Import and check")
	b.Await("Students have this version")
	b.See("Just One", "What each file was taken for", ".meta/example.py", "Visible tests")
	b.Audit("assignment-report")

	b.Visit("/problems/import")
	b.Drop(folder)
	b.Await("5 files in just-one")
	b.Fill("Slug (optional)", "just-one")
	b.Click("Import and check")
	b.See("nothing changed")

	// The next folder becomes a problem of its own, and does not replace the one that was named last.
	other := filepath.Join(t.TempDir(), "another-one")
	must(t, os.CopyFS(other, exercise))
	b.Visit("/problems/import")
	b.Upload("Folder", other)
	b.Await("5 files in another-one")
	b.Click("Import and check")
	b.Visit("/problems")
	b.See("Just One")
	b.Visit("/problems/another-one/versions")
	b.See("Another One")
}

func TestAnAssignmentsFolderWithoutScripts(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	grace := signedIn(t, site, "grace", access.Instructor)
	grace.send("/problems/import", []string{"slug", ""}).is(422).has("folder or a zip")
	grace.send("/problems/import", nil, sentFile{"folder", "hw/../../a.py", "x"}).is(422).has("leaves the package")
	grace.send("/problems/import", nil,
		sentFile{"folder", "hw/.git/HEAD", "x"}, sentFile{"folder", "hw/run_autograder", "#!/bin/sh"}, sentFile{"folder", "hw/tests/__init__.py", ""}, sentFile{"archive", "", ""},
	).at("/problems/hw/publish").has("the problem is a draft", "tests/__init__.py", "Check and publish").lacks(".git", "the check failed")
}
