package pages_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gavel/web/internal/app/access"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

func openAs(t *testing.T, site *webtest.Site, username, path string) *browsertest.Browser {
	t.Helper()
	b := browsertest.New(t, site.URL)
	signInTo(b, username, path)
	return b
}

func signInTo(b *browsertest.Browser, username, path string) {
	b.Visit(path)
	b.Fill("Username", username)
	b.Fill("Password", webtest.Password)
	b.PressEnter()
	b.Await("Sign out")
}

func TestEditorInBrowser(t *testing.T) {
	t.Parallel()
	const problem = "/problems/predict-the-winner"
	site := webtest.Start(t)
	site.StartWorker(t, "python", "javascript")
	site.AddUser(t, "ada", access.Student)
	site.AddUser(t, "bob", access.Student)
	b := openAs(t, site, "ada", problem)
	expect := func(want string) {
		t.Helper()
		if got := b.Code(); got != want {
			t.Fatalf("the editor holds %q, want %q", got, want)
		}
	}
	choose := func(key string) {
		b.Focus("#language")
		b.Press(key)
	}
	starter, right := b.Code(), program(t, "winner_memo.py")
	wrong := strings.Replace(right, "return lead(0, len(nums) - 1) >= 0", "print(nums); return True", 1)

	b.PasteCode("x")
	b.Press(kb.Tab)
	expect("x    ")
	b.Press(kb.Escape)
	b.Press(kb.Tab)
	if got := b.Focused(); got != "summary" {
		t.Errorf("after Escape and Tab the focus is on %q", got)
	}

	b.PasteCode(wrong)
	b.Press(kb.Enter, chromedp.ModifierCtrl, chromedp.ModifierShift)
	b.Await("match the reference")
	b.See("Wrong answer", "Printed", "[1, 5, 2]")
	b.Audit("editor-run")
	expect(wrong)

	b.Toggle("#reset-code")
	expect(starter)
	b.Toggle("#undo")
	choose("J")
	b.PasteCode("// mine")
	b.Visit(problem)
	expect("// mine")
	file := filepath.Join(t.TempDir(), "Mine.PY")
	must(t, os.WriteFile(file, []byte("\ufeff"+strings.ReplaceAll(right, "\n", "\r\n")), 0o600))
	b.Upload("Upload a file", file)
	b.Await("Loaded Mine.PY as Python")
	expect(right)
	b.Toggle("#undo")
	expect(wrong)

	b.SetOffline(true)
	b.Press(kb.Enter, chromedp.ModifierCtrl)
	b.Await("did not answer")
	b.SetOffline(false)
	b.ForgetCookies()
	b.Press(kb.Enter, chromedp.ModifierCtrl)
	b.Await("You are signed out")
	expect(wrong)
	signInTo(b, "bob", problem)
	expect(starter)
	b.ForgetCookies()
	signInTo(b, "ada", problem)
	expect(wrong)

	b.Toggle("#submit-code")
	b.Await("Full result")
	b.PasteCode(right)
	b.Press(kb.Enter, chromedp.ModifierCtrl)
	b.Await("Accepted")
	b.Audit("editor")

	b.Visit("/submissions?verdict=wrong_answer")
	b.Click("Predict the Winner")
	b.Audit("result-code")
	b.Click("Edit this code")
	b.Await("in place of your draft")
	expect(wrong)
	b.Toggle("#undo")
	b.Reload()
	expect(right)
}

// Each browser sees its submission wait for a worker, and then the verdict, with nobody touching it.
func TestVerdictsArriveByThemselves(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python").Stop()
	site.AddUser(t, "ada", access.Student)
	site.AddUser(t, "bob", access.Student)
	right := program(t, "nim_right.py")

	plain := openAs(t, site, "ada", "/problems")
	plain.DisableJavaScript()
	plain.Click("Nim Game")
	plain.Upload("Upload a file", absolute(t, "testdata/nim_right.py"))
	plain.Toggle("#submit-code")
	plain.Await("Next in the queue")

	b := openAs(t, site, "bob", "/problems/nim-game")
	b.PasteCode(right)
	b.Toggle("#submit-code")
	b.Await("Number 2 in the queue")
	watched := func(text string) {
		worker := site.StartWorker(t, "python")
		b.Await(text)
		worker.Stop()
	}
	watched("Accepted")
	plain.Await("Accepted")

	b.Toggle("#run")
	b.Await("in the queue")
	watched("match the reference")

	b.PasteCode("def (:")
	b.Toggle("#submit-code")
	b.Await("in the queue")
	b.Visit("/submissions")
	b.See("Queued")
	b.Audit("history-code")
	watched("Compile error")

	b.Visit("/problems/nim-game")
	b.Toggle("#submit-code")
	b.Await("in the queue")
	b.Visit("/submissions")
	b.Click("Nim Game")
	b.Audit("result-queued")
	watched("Compile error")

	site.StartWorker(t, "python")
	plain.Click("Edit this code")
	plain.Toggle(".own-inputs summary")
	plain.Fill("Write one input on each line, up to 10. If you leave this empty, Run uses the samples.", "n = 44")
	plain.Toggle("#run")
	plain.Await("1 of 1 match the reference")
}

func absolute(t *testing.T, path string) string {
	t.Helper()
	path, err := filepath.Abs(path)
	must(t, err)
	return path
}
