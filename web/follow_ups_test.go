package web_test

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"testing"

	"gavel/judge"
	"gavel/store/storetest"
	"gavel/web"
	"gavel/web/internal/app"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

// withoutJobs answers requests but does no background job, like a server that is lost just after each result.
func withoutJobs(t *testing.T) installation {
	database, logger := storetest.URL(t), slog.New(slog.NewTextHandler(t.Output(), nil))
	db := openStore(t, database)
	listener := httptest.NewServer(must(web.New(t.Context(), db, web.Config{
		AdminToken: webtest.AdminToken, SecretKeys: []string{webtest.SecretKey}, Logger: logger,
		WebhookAllow: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")},
	})))
	t.Cleanup(listener.Close)
	site := &webtest.Site{URL: listener.URL, Store: db, App: must(app.New(t.Context(), db, app.Settings{SubmissionsPerMinute: 100, Logger: logger}))}
	return installation{term{t, site, map[string]string{}}, database, openSQL(t, database)}
}

// A backup holds no jobs, so the server that starts on it must find from the tables what is owed.
func TestWhatWasOwedAtABackupIsDoneAfterItsRestore(t *testing.T) {
	t.Parallel()
	var mu sync.Mutex
	var received strings.Builder
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		received.Write(must(io.ReadAll(r.Body)))
	}))
	t.Cleanup(receiver.Close)

	s := withoutJobs(t)
	stop := s.startWorkerAs(s.workerRole())
	hook := s.create(automation, "/webhooks", fmt.Sprintf(`{"url": %q}`, receiver.URL))
	s.do(automation, "POST /api/v1/webhooks/"+hook+"/test", "")
	s.SubmitWinner(t, s.AddUser(t, "ada", access.Student), "tie_loses", judge.WrongAnswer)
	s.MakeHole(t)
	s.SubmitWinner(t, s.AddUser(t, "bob", access.Student), "tie_loses", judge.Accepted)
	s.do(automation, "POST /api/v1/problems/"+webtest.Winner+"/hunts", "")
	s.do(automation, "POST /api/v1/problems/import?slug=sum&wait=0", s.packageWithLargeTest())
	s.expect(201, automation, "POST /judge0/submissions", fmt.Sprintf(`{"language_id": 71, "source_code": "print(6*7)", "callback_url": %q}`, receiver.URL))
	s.eventually("the queue was empty", func() bool { return s.count("SELECT FROM work") == 0 })
	stop()
	const owed = `SELECT FROM publications WHERE report IS NULL UNION ALL SELECT FROM hunts WHERE stage = 'searching'`
	if s.count(owed) != 2 || s.count("SELECT FROM deliveries WHERE state = 'pending'") != 1 {
		t.Fatal("something other than a job has followed the results up")
	}

	var backup bytes.Buffer
	must(0, s.Store.Backup(t.Context(), &backup))
	target := storetest.EmptyURL(t)
	must(0, openStore(t, target).Restore(t.Context(), &backup, false))
	restored := install(t, target)
	restored.eventually("the check and the hunt's stage ended", func() bool { return restored.count(owed) == 0 })
	restored.shows(true, automation, "/api/v1/problems/sum/definition", `"published_version":2`)
	restored.eventually("four deliveries were made", func() bool { return restored.count("SELECT FROM deliveries WHERE state = 'delivered'") == 4 })
	mu.Lock()
	defer mu.Unlock()
	restored.holds(received.String(), "webhook.test", `"verdict":"wrong_answer"`, `"verdict":"accepted"`, `"description":"Accepted"`)
}
