package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// recorder keeps the failures that a test would report.
type recorder struct {
	testing.TB
	failures string
}

func (r *recorder) Errorf(format string, args ...any) {
	r.failures += fmt.Sprintf(format+"\n", args...)
}

func TestABadPageFailsEveryCheck(t *testing.T) {
	t.Setenv("GAVEL_SCREENSHOTS", "")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'")
		http.ServeFile(w, r, "testdata/bad.html")
	}))
	defer server.Close()

	var seen recorder
	t.Run("audit", func(t *testing.T) {
		seen.TB = t
		b := New(&seen, server.URL)
		b.DisableJavaScript() // the harder case, since the audit is a script
		b.Visit("/")
		b.Audit("bad")
	})
	for _, want := range []string{"label:", "px wide in a window of", "Content Security Policy", "templ dropped a class"} {
		if !strings.Contains(seen.failures, want) {
			t.Errorf("no failure mentions %q:\n%s", want, seen.failures)
		}
	}
}
