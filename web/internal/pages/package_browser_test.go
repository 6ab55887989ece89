package pages_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gavel/problems/formats/icpc"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

func zipped(t *testing.T, folder string) []byte {
	t.Helper()
	var archive bytes.Buffer
	must(t, icpc.ZipFolder(&archive, folder))
	return archive.Bytes()
}

func TestAPackageInBrowser(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	site.AddUser(t, "grace", access.Instructor)
	site.AddUser(t, "ada", access.Student)
	archive := filepath.Join(t.TempDir(), "lines.zip")
	must(t, os.WriteFile(archive, zipped(t, "testdata/lines"), 0o600))

	b := openAs(t, site, "grace", "/problems")
	b.Click("Import a folder or zip")
	b.Audit("package-import")
	b.Fill("Slug (optional)", "sums")
	b.Upload("Zip or package", archive)
	b.Click("Import and check")
	b.Await("Students have this version")
	b.See("Skipped in the package", `\shout`)

	b.ForgetCookies()
	signInTo(b, "ada", "/problems/sums")
	b.See("Every line has a number", "notes.txt", "Public domain", "2 s and")
	if formulas := b.Texts(".prose .katex"); len(formulas) != 2 {
		t.Errorf("the statement typesets %q", formulas)
	}
	b.PasteCode(program(t, "lines/submissions/wrong_answer/two.py"))
	b.Toggle(".own-inputs summary")
	b.Set("inputs", "10 1\n20\n30")
	b.Toggle("#run")
	b.Await("0 of 1 passed")
	want := []string{"10 1\n20\n30\n", "11\n20\n", "11\n20\n30\n"}
	if got := b.Texts("#output .texts samp"); !slices.Equal(got, want) {
		t.Errorf("the run shows %q, want %q", got, want)
	}
	b.Audit("package-run")
	b.Toggle("#submit-code")
	b.Await("Full result")
	b.Click("Full result")
	b.See("40 of 40 points", "0 of 60 points", "There may be over two lines.")
	if strings.Contains(b.Texts("main")[0], "generator") {
		t.Error("a student is told of a generator, which only the author can add")
	}
	b.Audit("package-result")
}
