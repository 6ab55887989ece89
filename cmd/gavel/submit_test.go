package main

import (
	"archive/zip"
	"bufio"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"gavel/store/storetest"
)

func TestSubmit(t *testing.T) {
	t.Parallel()
	site := newOperator(t).with("GAVEL_ADMIN_TOKEN="+adminToken, "DATABASE_URL="+storetest.URL(t)).serve("--languages=python")
	site.request(201, "POST", "/api/v1/users", `{"username": "ada", "role": "student"}`)
	created := site.request(201, "POST", "/api/v1/users/ada/tokens", `{"name": "laptop", "scopes": ["submit"]}`)
	token := regexp.MustCompile(`"token":"([^"]+)"`).FindStringSubmatch(created)[1]
	stranger := newStudent(t).with("GAVEL_URL=" + site.url + "/")
	ada := stranger.with("GAVEL_TOKEN=" + token)

	t.Run("over a bad line", func(t *testing.T) {
		line := badLine(t, site.url)
		wantText(t, ada.run(0, "submit", "nim-game", "right.py", "--url", line.url), "Trying again", "Accepted")
		if made := strings.Count(site.request(200, "GET", "/api/v1/submissions", ""), `"id"`); made != 1 || line.posts.Load() != 2 || !line.resumed.Load() {
			t.Errorf("%d submissions from %d requests; resumed: %t", made, line.posts.Load(), line.resumed.Load())
		}
	})
	wantText(t, ada.run(0, "submit", "nim-game", "right.py"), "Submitted: "+site.url+"/submissions/", "This is practice", "Queued", "Accepted")
	saved := ada.save("saved.py", "class Solution:  # gr\xf6\xdfe\n\xa0def canWinNim(self, n): return n % 4 != 0\n")
	wantText(t, ada.run(1, "submit", "nim-game", saved), "line 1 is not UTF-8", "--encoding")
	wantText(t, ada.run(0, "submit", "nim-game", saved, "--encoding=windows-1252"), "Accepted")
	wantText(t, ada.run(1, "submit", "nim-game", ada.save("nim.py", "func canWinNim(n int) bool {}")), "This looks like Go")
	wantText(t, ada.run(1, "submit", "nim-game", "small_only.py"), "Wrong answer", "It is hidden")
	noisy := ada.run(1, "submit", "nim-game", "noisy.py")
	wantEscaped(t, noisy)
	wantText(t, noisy, "Input      n = ")
	must(t, os.CopyFS(ada.home, fstest.MapFS{
		"hw/solution.py":      {Data: []byte("from util.rule import wins\nclass Solution:\n    def canWinNim(self, n): return wins(n)")},
		"hw/util/rule.py":     {Data: []byte("def wins(n): return n % 4 != 0")},
		"hw/util/__init__.py": {},
		"hw/util/rule.pyc":    {},
	}))
	var zipped strings.Builder
	archive := zip.NewWriter(&zipped)
	must(t, errors.Join(archive.AddFS(os.DirFS(filepath.Join(ada.home, "hw"))), archive.Close()))
	for _, paths := range [][]string{{"hw"}, {"hw/solution.py", "hw/../hw/util"}, {ada.save("hw.zip", zipped.String())}} {
		wantText(t, ada.run(0, append([]string{"submit", "nim-game"}, paths...)...), "Left out: util/rule.pyc", "Accepted")
	}
	wantText(t, ada.run(0, "check", "nim-game", "hw"), "Accepted")
	wantText(t, ada.run(1, "submit", "nim-game", "hw.zip", "right.py"), "give hw.zip by itself")
	wantText(t, ada.run(1, "submit", "nim-game", "right.py", "absent.py"), "absent.py", "no such file")
	wantText(t, ada.run(1, "submit", "nim-game", "right.py", ada.save("other.go", "package main")), "do not tell one language")
	wantText(t, ada.run(1, "submit", "chess", "right.py"), `there is no problem "chess"`)
	wantText(t, stranger.run(1, "submit", "nim-game", "right.py"), "set GAVEL_TOKEN")
	wantText(t, stranger.with("GAVEL_TOKEN=wrong").run(1, "submit", "nim-game", "right.py"), "refused GAVEL_TOKEN")
	wantText(t, ada.run(1, "submit", "nim-game", "right.py", "--url=judge"), "not a server's address")
}

func TestSubmitGivesUp(t *testing.T) {
	t.Parallel()
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"detail": "down \u001b[2J"}`, http.StatusServiceUnavailable)
	}))
	defer down.Close()
	output := newStudent(t).with("GAVEL_TOKEN=any").run(1, "submit", "nim-game", "right.py", "--url", down.URL, "--retry-for=300ms")
	wantText(t, output, "gave up on "+down.URL+`: down \x1b[2J`)
}

// line is a proxy that loses the answer to the first submission, and cuts the first stream inside its second event.
type line struct {
	url     string
	posts   atomic.Int32
	resumed atomic.Bool
}

func badLine(t *testing.T, site string) *line {
	t.Helper()
	target, err := url.Parse(site)
	must(t, err)
	l := new(line)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(r *http.Response) error {
		switch {
		case r.Request.Method == http.MethodPost && l.posts.Add(1) == 1:
			return errors.New("the test loses this answer")
		case r.Request.Header.Get("Last-Event-ID") != "":
			l.resumed.Store(true)
		case r.Request.Method == http.MethodGet:
			defer r.Body.Close()
			var first string
			for lines := bufio.NewScanner(r.Body); !strings.HasSuffix(first, "\n\n") && lines.Scan(); {
				first += lines.Text() + "\n"
			}
			r.Body = io.NopCloser(strings.NewReader(first + "id: 999999\nevent: verdict\ndata: {"))
		}
		return nil
	}
	server := httptest.NewServer(proxy)
	t.Cleanup(server.Close)
	l.url = server.URL
	return l
}
