package pages_test

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gavel/web/internal/app/access"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

const (
	nimMain = "from rule import wins\nclass Solution:\n    def canWinNim(self, n): return wins(n)"
	nimRule = "def wins(n): return n % 4 != 0"
	logo    = "\x89PNG\x00\r\n"
)

func nimZip(t *testing.T) string {
	t.Helper()
	return string(zipOf(t, map[string]string{
		"hw/solution.py": nimMain, "hw/rule.py": nimRule, "hw/art/<b>.png": logo, "hw/rule.pyc": "", "__MACOSX/hw/._rule.py": "\x00",
	}))
}

func saved(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func wantTabs(t *testing.T, b *browsertest.Browser, want ...string) {
	t.Helper()
	if got := b.Texts("[data-part=bar]:not([hidden]) [role=tab]"); !slices.Equal(got, want) {
		t.Fatalf("the tabs are %q, want %q", got, want)
	}
}

func TestSeveralFilesInAPlainForm(t *testing.T) {
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	ada := signedIn(t, site, "ada", access.Student)
	send := func(path, second string, more ...string) page {
		return ada.post(path, append(more, "language", "python", "source", nimMain, "source.path", "solution.py", "source", nimRule, "source.path", second)...)
	}
	ada.get(nimEditor).lacks("source.path")
	ada.post(nimEditor+"/starter", "language", "python", "source", "mine", "add_file", "source").has("mine</textarea>", `.py" class="control mono"`, "Name of file 2")
	send(nimRun, "rule.py").is(200).has("match the reference", nimRule+"</textarea>").lacks("Wrong answer")
	send(nimRun, "rule.py", "source.remove", "1").is(200).lacks(nimRule)
	send(nimEditor+"/starter", "rule.py").has("<samp>" + nimRule).lacks("source.path")
	send(nimCode, "../rule.py").is(422).has("leaves the project", `value="../rule.py"`, nimRule+"</textarea>")
	send(nimCode, "").is(422).has("File 2 has an empty name", nimRule+"</textarea>")
	ada.uploadCode("hw.zip", string(zipOf(t, map[string]string{"a.py": "1", "A.py": "2"}))).is(422).has("hw.zip", "differ only", "typed by hand")

	inCpp := []string{"language", "cpp", "source", "old", "source.path", "main.cpp", "source", "older", "source.path", "lib/gap.h"}
	ada.send("/code/upload", inCpp, sentFile{"file", "main.py", "1"}, sentFile{"file", "gap.py", "2"}).is(200).
		has(`"language":"python"`, "in place of your 2 files").lacks("main.cpp")
	ada.send("/code/upload", inCpp, sentFile{"file", "gap.h", "new"}).is(200).has(`"language":"cpp"`, "main.cpp", `"lib/gap.h","text":"new"`)

	result := ada.awaitResult(ada.uploadCode("hw.zip", nimZip(t)).is(200).path).
		has("<title>Accepted", "<h3>rule.py</h3>", "<h3>art/&lt;b&gt;.png</h3>", "not text").lacks("<b>", "rule.pyc")
	all := ada.get(result.path + "/download").is(200).html
	archive, err := zip.NewReader(strings.NewReader(all), int64(len(all)))
	must(t, err)
	if got, err := fs.ReadFile(archive, "art/<b>.png"); string(got) != logo || len(archive.File) != 3 {
		t.Errorf("the zip has %d files, with %q: %v", len(archive.File), got, err)
	}
	if one := ada.get(result.path + "/download?path=rule.py").is(200); one.html != nimRule || one.Header.Get("Content-Disposition") != "attachment; filename=rule.py" {
		t.Errorf("got %q with %v", one.html, one.Header)
	}
	ada.get(result.path + "/download?path=other.py").is(404)

	// A second sending from one form is another submission if any file differs.
	if send(nimCode, "rule.py", "nonce", "n").path == send(nimCode, "other.py", "nonce", "n").path {
		t.Error("two programs became one submission")
	}
	ada.post("/sign-out")
	send(nimCode, "rule.py").is(401).has(`value="rule.py"`, nimRule+"</textarea>")
}

func TestFileTabsInBrowser(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	ada := site.AddUser(t, "ada", access.Student)
	b := openAs(t, site, "ada", "/problems")
	name := func(name string) {
		b.Fill("File name", name)
		b.Press(kb.Enter)
	}
	toTabs := func(key string) {
		b.Focus("[role=tab][aria-selected=true]")
		b.Press(key)
	}

	// As release b11ac50 stored a draft.
	b.Store("gavel/"+ada.ID.String()+"/draft/nim-game/python", nimMain)
	b.Visit(nimEditor)
	wantCode(t, b, nimMain)
	wantTabs(t, b)
	b.Toggle("[name=add_file]")
	name("../rule.py")
	b.Await("inside your project's folder")
	name("SOLUTION.py")
	b.Await("already a file named solution.py")
	b.Audit("editor-naming")
	name("C:x.py")
	b.Await("inside your project's folder")
	name(strings.Repeat("d/", 17) + "rule.py") // which only the server refuses
	b.PasteCode(nimRule)
	b.Press(kb.Enter, chromedp.ModifierCtrl)
	b.Await("limit of 16 folders")
	toTabs(kb.F2)
	name("rule.py")
	wantTabs(t, b, "solution.py", "rule.py")

	// Each file has a history of its own.
	b.Press(kb.ArrowRight)
	wantCode(t, b, nimMain)
	b.PasteCode("slip")
	toTabs(kb.End)
	wantCode(t, b, nimRule)
	b.Press(kb.Home)
	b.Toggle(".code-box")
	b.Press("z", chromedp.ModifierCtrl)
	wantCode(t, b, nimMain)

	toTabs(kb.ArrowLeft)
	b.Press(kb.Delete)
	b.Await("Removed rule.py")
	wantTabs(t, b)
	b.Toggle("[data-part=restore]")
	wantCode(t, b, nimRule)
	b.Toggle("[data-part=remove]")
	b.Reload()
	openEarlier(b)
	wantTabs(t, b, "solution.py", "rule.py")

	tab := b.NewTab()
	tab.Visit(nimEditor)
	tab.Upload("Upload a file", saved(t, "notes.txt", "x"))
	tab.Await("Loaded notes.txt")
	wantTabs(t, tab, "solution.py", "rule.py", "notes.txt")
	tab.Upload("Upload a file", saved(t, "rule.py", nimRule+" # newer"))
	tab.Await("Loaded rule.py. Your other files are as they were.")
	wantTabs(t, tab, "solution.py", "rule.py", "notes.txt")
	// Beside a new source, solution.py would still be what is judged.
	tab.Upload("Upload a file", saved(t, "hw1.py", "wrong = 1"))
	tab.Await("in place of your 3 files")
	wantTabs(t, tab)
	wantCode(t, tab, "wrong = 1")
	tab.SetAttribute("#kept", "open", "")
	tab.See("3 files · notes.txt: x")
	b.Reload()
	wantTabs(t, b, "solution.py", "rule.py")

	b.ForgetCookies()
	b.Upload("Upload a file", saved(t, "notes.txt", "x"))
	b.Await("You are signed out")
	signInTo(b, "ada", nimEditor)
	b.Toggle("#submit-code")
	b.Await("Accepted")

	b.Upload("Upload a file", saved(t, "bad.zip", string(zipOf(t, map[string]string{"../x.py": "1"}))))
	b.Await("leaves the project's folder")
	b.See("the code below is not your upload")
	b.Audit("editor-refused-upload")
	b.Upload("Upload a file", saved(t, "hw.zip", nimZip(t)))
	b.Await("Loaded hw.zip as Python, in place of your 2 files. Left out: rule.pyc.")
	wantCode(t, b, nimMain)
	b.Audit("editor-files")
	toTabs(kb.Home)
	b.See("This file is not text")
	b.Audit("editor-binary-file")
	b.Toggle("#run")
	b.Await("match the reference")
	b.Toggle("#submit-code")
	b.Await("Full result")
	b.Toggle("#reset-code")
	wantTabs(t, b)
	b.Toggle("#undo")
	wantTabs(t, b, "art/<b>.png", "rule.py", "solution.py")
	b.Toggle("#reset-code")
	b.Click("Full result")
	b.See("rule.py", nimRule, "It has 7 bytes")
	b.Audit("result-files")
	b.Click("Edit this code")
	b.Await("in place of your draft")
	wantTabs(t, b, "art/<b>.png", "rule.py", "solution.py")

	b.DisableJavaScript()
	b.Reload()
	b.Click("Add a file")
	b.Fill("Name of file 4", "more.py")
	b.Fill("Your code, file 4", "more = 1")
	b.Toggle("#submit-code")
	b.Await("It has 7 bytes")
	b.See("more.py", "more = 1")

	// Back must put neither a typed text under another file's name, nor the last upload in place of the next edit.
	for _, file := range []string{"2", "3"} { // first the zip has other names than the form, and then the same
		b.Visit(nimEditor)
		b.Fill("Your code, file "+file, "slip = 1")
		b.Upload("Upload a file", saved(t, "hw.zip", nimZip(t)))
		b.Focus("#submit-code")
		b.PressEnter()
		b.Back()
		b.Fill("Your code, file 3", nimMain+"# mended")
		b.Focus("#submit-code")
		b.PressEnter()
		b.See(nimRule, "# mended")
	}
}
