package site

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
)

func posting(values url.Values) echo.Context {
	request := httptest.NewRequest(http.MethodPost, "/", nil)
	request.PostForm = values
	return echo.New().NewContext(request, httptest.NewRecorder())
}

// Each of two fields is left alone, emptied or changed, by the person and by someone else: 81 cases.
func TestAStaleSaveNeverUndoesAChangeUnseen(t *testing.T) {
	options := [][]string{{"old\ntext"}, nil, {"new"}}
	for n := range 81 {
		opened := url.Values{"a": options[0], "b": options[0]}
		typed := url.Values{"a": options[n%3], "b": options[n/3%3]}
		stored := url.Values{"a": options[n/9%3], "b": options[n/27]}
		posted := Opened(opened).Values
		maps.Copy(posted, typed)
		wantStop := false
		for name := range opened {
			wantStop = wantStop || stored.Get(name) != opened.Get(name) && stored.Get(name) != typed.Get(name)
		}
		if err := RefuseIfStale(posting(posted), stored, nil); (err != nil) != wantStop {
			t.Fatalf("typed %v, stored %v: %v", typed, stored, err)
		}
		for name := range opened {
			want := typed.Get(name)
			if want == opened.Get(name) {
				want = stored.Get(name)
			}
			if posted.Get(name) != want {
				t.Fatalf("typed %v, stored %v: %s is shown as %q, want %q", typed, stored, name, posted.Get(name), want)
			}
		}
		if err := RefuseIfStale(posting(posted), stored, nil); err != nil {
			t.Fatalf("typed %v, stored %v: saving again: %v", typed, stored, err)
		}
	}
}

func TestAStaleSaveSaysWhatChanged(t *testing.T) {
	posted := Opened(url.Values{"due_at": {"May 1"}, "text": {"a\nb"}}).Values
	posted.Set("text", "a\r\nb") // as a browser sends it
	err := RefuseIfStale(posting(posted), url.Values{"due_at": {"2026-05-08T23:59"}, "text": {"a\nb"}}, map[string]string{"due_at": "Due"})
	if err == nil || !strings.Contains(err.Error(), "form: Due is now “8 May 2026 23:59”. ") {
		t.Fatalf("got %v", err)
	}
}
