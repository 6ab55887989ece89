package pages_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

func TestAFirstProgramInBrowser(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	grace := signedIn(t, site, "grace", access.Instructor)
	site.AddUser(t, "ada", access.Student)
	const greets = "import sys\nname = input(%q)\nprint('Hello,', name)\nif sys.argv[1:]: open('card.txt', 'w').write(open(sys.argv[1]).read() + name)"
	grace.post("/problems/new", "kind", "stdio", "title", "Greet", "statement", "Greet.", "stdio.ignore_prompts", "true", "do", "continue",
		"solutions[0].language", "python", "solutions[0].expect", "accepted", "solutions[0].source", fmt.Sprintf(greets, "Name? ")).at("/problems/greet/tests")
	grace.post("/problems/greet/tests", "arguments", `"open`).is(422).has("never closed")
	grace.post("/problems/greet/tests", "transcript", "Name? {{Ada}}\r\nHello, Ada", "visible", "true").is(200).has("1 test")
	upload := filepath.Join(t.TempDir(), "dear one.txt")
	must(t, os.WriteFile(upload, []byte("Dear\r\n"), 0o600))

	b := openAs(t, site, "grace", "/problems/greet/tests")
	b.Set("input", "Bob")
	b.Toggle("#add details:last-of-type summary")
	b.Fill("Command-line arguments", `"dear one.txt"`)
	b.Upload("Upload files to read", upload)
	b.Set("expected_files.path", "card.txt")
	b.Toggle("#add input[name=visible]")
	b.Click("Preview")
	b.See("Hello, Bob")
	b.Audit("first-add-test")
	b.Click("Add test")
	b.See("2 tests", "card.txt", "dear one.txt")
	grace.post("/problems/greet/publish").is(200)
	b.Visit("/problems/greet/publish")
	b.Await("Students have this version")
	b.Visit("/problems/greet/edit")
	b.Audit("first-edit")

	b.ForgetCookies()
	signInTo(b, "ada", "/problems/greet")
	b.See("Prompts are not compared", "Name? Ada")
	b.PasteCode("import sys\nname = input('Who are you? ')\nprint('Hello,' if sys.argv[1:] else 'Hello, ', name)\nopen('card.txt', 'w').write('Dear ' + name)")
	b.Toggle("#run")
	b.Await("0 of 2 passed")
	b.See("Who are you? Ada", "The file card.txt")
	want := []string{"Hello,·Ada", "Hello,··Ada", "Dear↵", "Dear·Bob", "Bob"}
	if got := b.Texts("#output .diff samp"); !slices.Equal(got, want) {
		t.Errorf("the differences are %q, want %q", got, want)
	}
	b.Audit("first-run")
}

func TestARunWithoutAnAnswerHasNoVerdict(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	signedIn(t, site, "grace", access.Instructor).post("/problems/new", "kind", "stdio", "title", "Age", "statement", "Age.", "do", "continue",
		"solutions[0].language", "python", "solutions[0].expect", "accepted", "solutions[0].source", "print(int(input()))").at("/problems/age/tests")
	b := openAs(t, site, "grace", "/problems/age")
	b.PasteCode("print(input() + '!')")
	b.Toggle(".own-inputs summary")
	b.Set("inputs", "ten")
	b.Toggle("#run")
	b.Await("There is no answer to compare")
	if cards := b.Texts("#output .outcome"); len(cards) != 1 || !strings.Contains(cards[0], "ten!") || strings.Contains(cards[0], "Accepted") {
		t.Errorf("the run shows %q", cards)
	}
}
