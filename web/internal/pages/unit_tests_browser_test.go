package pages_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gavel/web/internal/app/access"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

const stackStarter = "class Stack:\n    pass"

// secretWords is too large for the form, and its line ends matter to the hidden test.
var secretWords = strings.Repeat("word\r\n", 30_000) + "a secret word\r\n"

func TestUnitTestsInBrowser(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	site.AddUser(t, "grace", access.Instructor)
	site.AddUser(t, "ada", access.Student)
	b := openAs(t, site, "grace", "/problems/new")
	writeStack(t, b)
	weighStack(t, b)
	b.ForgetCookies()
	signInTo(b, "ada", "/problems/a-stack")
	solveStack(t, b)

	b.ForgetCookies()
	signInTo(b, "grace", "/submissions?problem=a-stack&verdict=runtime_error")
	b.Click("A stack")
	b.See("a secret word")
	b.Visit("/problems/a-stack/insights")
	b.See("test_pops_the_newest", "test_holds_a_large_file")
	b.Audit("unit-insights")

	b.Click("Tests")
	b.Fill("Points for BasicTest.test_starts_empty", "10")
	b.PressEnter()
	b.Click("Rejudge")
	b.Fill("Reason", "New points")
	b.PressEnter()
	b.Await("1 higher, 0 lower")
	b.Audit("unit-rejudge")
}

func addFile(b *browsertest.Browser, set, name, text string) {
	b.Toggle(`[name=add_file][value="` + set + `.source"]`)
	b.Press(name + "\r")
	b.PasteCodeInto(set+".source", text)
}

func writeStack(t *testing.T, b *browsertest.Browser) {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "week-4")
	must(t, os.MkdirAll(filepath.Join(folder, "__pycache__"), 0o700))
	for name, text := range map[string]string{"test_more.py": program(t, "stack/test_more.py"), "words.txt": secretWords, "__pycache__/a.pyc": ""} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}

	b.Click("Unit tests")
	b.Audit("unit-new")
	b.Fill("Title", "A stack")
	b.Set("statement", "Write a class `Stack` with `push`, `pop` and `len`.")
	b.Toggle("[value=continue]")
	b.Await("hold no tests that Gavel recognises")
	addFile(b, "unit_tests", "test_basic.py", program(t, "stack/test_basic.py"))
	b.Toggle("[data-part=visible]")
	addFile(b, "starter_files", "stack.py", stackStarter)
	b.Upload("Upload a folder for the tests", folder)
	b.Await("Loaded 2 files. Left out: __pycache__/.")
	b.Upload("Upload files or a zip for solution 1", saved(t, "stack.py", program(t, "stack/stack.py")))
	b.Await("Loaded stack.py.")

	b.LeaveWithoutAsking()
	b.Reload()
	b.Click("Bring them back")
	b.Await("words.txt")
	if tabs := b.Texts("#unit_tests [role=tab]"); !slices.Equal(tabs, []string{"test_basic.py Visible", "test_more.py", "words.txt"}) {
		t.Errorf("the test files are %q", tabs)
	}
	b.Audit("unit-form")
	b.Toggle("[value=continue]")
	b.Await("The check runs your solution to find the tests")
	b.Click("Check and publish")
	b.Await("Students have this version")
	b.Audit("unit-published")
}

func weighStack(t *testing.T, b *browsertest.Browser) {
	t.Helper()
	b.Click("Set points for its 4 tests")
	b.Fill("Points for every test", "2")
	b.Click("Fill in")
	hidden := "Points for " + b.Texts(".test-name")[3]
	b.Fill(hidden, "many")
	b.PressEnter()
	b.See("check the points of 1 test")
	b.Audit("unit-points")
	b.Fill(hidden, "3,5")
	b.PressEnter()
	b.See("Changed 4 tests", "Total points: 9.5, of which 6 visible")

	const readable = "Students can still read test_basic.py"
	for _, isHidden := range []bool{true, false} {
		b.Toggle(".points-form tbody tr:first-child [type=checkbox]")
		if b.Click("Save points"); strings.Contains(b.Texts("main")[0], readable) != isHidden {
			t.Errorf("hidden is %v, and the page says:\n%s", isHidden, b.Texts("main")[0])
		}
	}
}

func solveStack(t *testing.T, b *browsertest.Browser) {
	t.Helper()
	right := program(t, "stack/stack.py")
	b.See("Write it in Python", "tested with unittest", "Hand in\nstack.py", "test_pops_the_newest")
	if page := b.Texts("body")[0]; b.Code() != stackStarter || strings.Contains(page, "test_more") || strings.Contains(page, "words.txt") {
		t.Errorf("the editor has %q, on the page:\n%s", b.Code(), page)
	}
	download := b.Download("Download starter")
	starter, err := zip.NewReader(bytes.NewReader(download), int64(len(download)))
	if must(t, err); len(starter.File) != 2 {
		t.Errorf("the starter has %v", starter.File)
	}

	b.PasteCode(strings.Replace(right, "class Stack", "class stack", 1))
	b.Toggle("#submit-code")
	b.Await("no attempt was used")
	b.See("need a class called Stack")
	b.Audit("unit-refused")

	b.PasteCode(strings.Replace(right, "return self.items.pop() if self.items else None", "print('popping')\n        return self.items.pop(0)", 1))
	b.Toggle("#run")
	b.Await("1 of 3 passed")
	b.See("In your code stack.py, line 13", "popping")
	b.Audit("unit-run")
	b.Toggle("#submit-code")
	b.Await("2 of 9.5 points")
	b.Click("Full result")
	b.See("test_holds_a_large_file", "0 of 3.5", "Expected\n'second'", "Actual\n'first'", "In the test test_basic.py, line 14")
	if page := b.Texts("body")[0]; strings.Contains(page, "secret") {
		t.Errorf("the result shows a hidden test:\n%s", page)
	}
	b.Audit("unit-result")

	b.Click("Back to the problem")
	b.Toggle("#reset-code")
	if b.Await("Back to the starter code"); b.Code() != stackStarter {
		t.Errorf("after a reset the editor has %q", b.Code())
	}
	b.Upload("Upload a file", saved(t, "stack.py", right))
	b.Await("Loaded stack.py")
	b.Toggle("#submit-code")
	b.Await("9.5 of 9.5 points")

	// The downloaded starter comes back as a folder, with the tests and with more than could be sent.
	tree := fstest.MapFS{"stack.py": {Data: []byte(right)}, "test_basic.py": {Data: []byte(secretWords + secretWords)}, "util/a.py": {}, ".git/HEAD": {}, "venv/lib/a": {}}
	folder := filepath.Join(t.TempDir(), "week-4")
	must(t, os.CopyFS(folder, tree))
	must(t, os.Truncate(filepath.Join(folder, "venv/lib/a"), 40<<20))
	b.Upload("Upload a folder", folder)
	b.Await("Loaded the folder week-4. Left out: venv/. The problem uses its own test_basic.py.")
	if wantTabs(t, b, "stack.py", "util/a.py"); b.Code() != right {
		t.Errorf("the folder opens with %q", b.Code())
	}
	b.Audit("unit-folder")

	many := map[string]string{"stack.py": right, "test_basic.py": "# a copy"}
	for i := range 40 {
		many[fmt.Sprintf("notes/week_%d.txt", i)] = "?"
	}
	b.Upload("Upload a file", saved(t, "mine.zip", string(zipOf(t, many))))
	b.Await("41 files")
	b.Focus("#reset-code")
	if !b.InSight(".file-tabs [aria-selected=true]") {
		t.Error("the open file's tab is out of sight")
	}
}
