package pages_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

const nimEditor = "/problems/nim-game"

func wantCode(t *testing.T, b *browsertest.Browser, want string) {
	t.Helper()
	if got := b.Code(); got != want {
		t.Fatalf("the editor holds %q, want %q", got, want)
	}
}

// openEarlier has the newest of the earlier code back.
func openEarlier(b *browsertest.Browser) {
	b.Await("Earlier code (")
	b.SetAttribute("#kept", "open", "")
	b.Toggle("#kept li:first-child button")
}

func wantSubmissions(t *testing.T, site *webtest.Site, user webtest.User, want int) {
	t.Helper()
	page, err := site.App.Submissions.List(t.Context(), user.Actor, submissions.Filter{}, paging.Request{})
	if err != nil || len(page.Items) != want {
		t.Fatalf("%s has %d submissions, want %d: %v", user.Username, len(page.Items), want, err)
	}
}

func TestNoDraftIsLost(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python", "javascript").Stop()
	ada := site.AddUser(t, "ada", access.Student)
	elsewhere := func(language, source string) string {
		submission, err := site.App.Submissions.SubmitCode(t.Context(), ada.Actor, submissions.Code{Problem: "nim-game", Language: language, Files: problems.OneSource(source)})
		must(t, err)
		return submission.ID.String()
	}
	old := elsewhere("python", "old = 1")
	b := openAs(t, site, "ada", nimEditor)

	// A button that loads other code, then typing and a reload, which is beyond Undo.
	b.PasteCode("draft = 1")
	b.Visit(nimEditor + "?from=" + old)
	wantCode(t, b, "old = 1")
	b.PasteCode("old = 2")
	b.Reload()
	openEarlier(b)
	wantCode(t, b, "draft = 1")
	b.Toggle("#reset-code")
	b.Reload()
	openEarlier(b)
	wantCode(t, b, "draft = 1")

	b.PasteCode("first_tab = 1")
	tab := b.NewTab()
	tab.Visit(nimEditor)
	tab.PasteCode("second_tab = 1")
	tab.Await("Earlier code (4)")
	b.Reload()
	wantCode(t, b, "first_tab = 1")
	tab.Reload()
	wantCode(t, tab, "second_tab = 1")
	openEarlier(tab)
	wantCode(t, tab, "first_tab = 1")

	// Each stays its tab's own through reloads and Back, whichever was typed last.
	b.PasteCode("first_tab = 2")
	b.Reload()
	tab.Reload()
	wantCode(t, tab, "first_tab = 1")
	tab.Focus("#language")
	tab.Press("J")
	b.Visit("/courses")
	b.Back()
	wantCode(t, b, "first_tab = 2")
	b.Reload()
	wantCode(t, b, "first_tab = 2")
	tab.Set("language", "python")

	tab.PasteCode("stale = 1")
	elsewhere("python", "newer = 1")
	tab.Visit(nimEditor)
	wantCode(t, tab, "newer = 1")
	tab.See("newer than this browser's draft", "stale = 1")
	tab.Audit("editor-earlier-code")
	openEarlier(tab)
	tab.Visit(nimEditor)
	wantCode(t, tab, "stale = 1")
	elsewhere("javascript", "newest = 1")
	tab.Visit(nimEditor)
	wantCode(t, tab, "newest = 1")
}

// losingFirstAnswer is a proxy that passes on the first submission, and never answers it.
func losingFirstAnswer(t *testing.T, site *webtest.Site) (address string, arrived <-chan struct{}) {
	t.Helper()
	target, err := url.Parse(site.URL)
	must(t, err)
	proxy, stored := httputil.NewSingleHostReverseProxy(target), make(chan struct{})
	var lost atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != nimCode || lost.Swap(true) {
			proxy.ServeHTTP(w, r)
			return
		}
		body, _ := io.ReadAll(r.Body) // a part of it fails the test later
		passed := r.Clone(t.Context())
		passed.Body = io.NopCloser(strings.NewReader(string(body)))
		proxy.ServeHTTP(httptest.NewRecorder(), passed)
		close(stored)
		<-r.Context().Done()
	}))
	t.Cleanup(server.Close)
	return server.URL, stored
}

func TestCodeIsSubmittedOnceAndByItsOwner(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python").Stop()
	ada, bob := site.AddUser(t, "ada", access.Student), site.AddUser(t, "bob", access.Student)
	address, arrived := losingFirstAnswer(t, site)
	b := browsertest.New(t, address)
	signInTo(b, "ada", nimEditor)

	b.PasteCode("mine = 1")
	b.SetAttribute("#editor", "data-patience-ms", "2000")
	b.Toggle("#submit-code")
	b.Await("did not answer")
	<-arrived
	b.Reload()
	b.Toggle("#submit-code")
	b.Await("no running worker has Python")
	wantSubmissions(t, site, ada, 1)

	b.PasteCode("mine = 2")
	b.ForgetCookies()
	tab := b.NewTab()
	signInTo(tab, "bob", nimEditor)
	if strings.Contains(tab.Code(), "mine") {
		t.Error("bob sees ada's draft")
	}
	b.Toggle("#submit-code")
	b.Await("signed in as bob")
	wantSubmissions(t, site, bob, 0)
	tab.ForgetCookies()
	signInTo(tab, "ada", nimEditor)
	wantCode(t, tab, "mine = 2")
}

func TestTheEditorHelpsCodeToWhereItBelongs(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python", "javascript")
	course := site.AddCourse(t, "games", site.AddUser(t, "grace", access.Instructor), site.AddUser(t, "ada", access.Student))
	site.AddAssignment(t, store.CreateAssignmentParams{CourseID: course, Slug: "quiz", MaxAttempts: 3}, "nim-game")
	b := openAs(t, site, "ada", nimEditor)
	const script = "var canWinNim = function(n) { return n % 4 !== 0; };"

	b.PasteCode(script)
	b.Await("This looks like JavaScript.")
	b.Toggle("#run")
	b.Await("but it was sent as Python")
	b.Audit("editor-other-language")
	b.Toggle("#output button")
	b.Await("Switched to JavaScript")
	wantCode(t, b, script)

	b.Toggle("#submit-code")
	b.Await("Nothing was handed in")
	b.Audit("editor-unnamed")
	b.Toggle("#output button")
	b.Await("Accepted")
	b.See("2 of 3 attempts left", "counts for quiz")

	file := filepath.Join(t.TempDir(), "alt.py")
	must(t, os.WriteFile(file, []byte("# gr\xf6\xdfe"), 0o600))
	b.Upload("Upload a file", file)
	b.Await("alt.py: line 1 is not UTF-8 text")
	b.Audit("editor-encoding")
	b.Set("encoding", "windows-1252")
	b.Await("Loaded alt.py as Python")
	wantCode(t, b, "# größe")
}
