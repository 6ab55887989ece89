package web_test

import (
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gavel/judge/worker"
	"gavel/store"
	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/operations"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

// troubled is a site with two submissions that the judge failed on, and one whose worker is gone.
func troubled(t *testing.T) installation {
	s := install(t, webtest.DatabaseURL(t))
	announce := func(status worker.Status, lease time.Duration) {
		must(s.Queue().Heartbeat(t.Context(), status, nil, lease))
	}
	announce(worker.Status{ID: store.NewID(), Host: "lab-1", Slots: 2, Sandbox: "namespaces", Weaker: []string{"Memory is sampled."},
		Languages: []worker.Language{{ID: "python", Version: "3.11.2", Ready: true}}}, -time.Minute)
	announce(worker.Status{ID: store.NewID(), Host: "lab-2", Slots: 1, Reason: "user namespaces are off", Remedy: "turn them on"}, time.Hour)
	announce(worker.Status{ID: store.NewID(), Host: "lab-3", Slots: 8, Sandbox: "namespaces and cgroup v2", Languages: []worker.Language{
		{ID: "c", Version: "12.2.0", Ready: true}, {ID: "go", Preparing: true}, {ID: "rust", Problem: "rustc is not installed"},
	}}, time.Hour)
	for range 3 {
		s.create(automation, "/submissions", python("nim-game", "pass"))
	}
	for range 2 {
		s.FailAttempts(t, "the worker stopped <b>answering</b>")
	}
	return s
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	s := troubled(t)
	s.create(automation, "/submissions", `{"problem": "nim-game", "input": "n = 4", "answer": false}`)
	s.do(automation, "BREW /api/v1/coffee", "")
	s.expect(404, automation, "GET /api/v1/users/a-name", "")
	s.count("UPDATE events SET created_at = now() - interval '1 minute'; UPDATE judgings SET created_at = now() - interval '63 seconds'")
	s.count("INSERT INTO deliveries (callback_url, receiver, type, due_at) VALUES ('http://127.0.0.1/', '', 'callback', now() + interval '1 day')")
	for range 2 { // A second scrape must not count the verdicts again.
		scrape := s.expect(200, automation, "GET /metrics", "")
		for _, line := range []string{
			`gavel_http_requests_total{method="POST",route="/api/v1/submissions",status="201"} 4`,
			`gavel_queue_waiting{priority="live"} 1`, `gavel_queue_waiting{priority="background"} 0`, `gavel_queue_stranded 1`,
			`gavel_workers 1`, `gavel_worker_slots 8`, `gavel_judge_errors 2`, `gavel_webhook_backlog 1`, `gavel_database_up 1`,
			`gavel_verdicts_total{kind="code",verdict="judge_error"} 2`, `gavel_verdicts_total{kind="answer",verdict="accepted"} 1`,
			`gavel_time_to_verdict_seconds_bucket{le="2"} 0`, `gavel_time_to_verdict_seconds_bucket{le="5"} 2`, `gavel_time_to_verdict_seconds_sum 6`,
		} {
			if !strings.Contains(scrape, "\n"+line+"\n") {
				t.Errorf("the scrape lacks %s", line)
			}
		}
		for _, text := range []string{"BREW", "coffee", "a-name", `gavel_queue_oldest_seconds{priority="live"} 0` + "\n"} {
			if strings.Contains(scrape, text) {
				t.Errorf("the scrape holds %s", text)
			}
		}
	}
}

func TestWorkersPageInBrowser(t *testing.T) {
	t.Parallel()
	s := troubled(t)
	s.AddUser(t, "root", access.Admin)
	b := browsertest.New(t, s.URL)
	b.Visit("/users")
	b.Fill("Username", "root")
	b.Fill("Password", webtest.Password)
	b.PressEnter()
	if menu := strings.Join(b.Texts(".masthead nav a"), " "); menu != "Courses Problems Submissions Manage" {
		t.Errorf("the menu is %q", menu)
	}
	b.Click("Workers")
	b.See("1 live worker with 8 slots", "Gone", "user namespaces are off", "1 waiting", "No worker can take it", "2 submissions", "<b>answering</b>")
	b.Audit("workers")
	b.Click("Retry")
	b.Visit("/workers")
	b.See("2 waiting", "failed on 1 submission")
}

func TestRequestIDs(t *testing.T) {
	t.Parallel()
	log := must(os.Create(filepath.Join(t.TempDir(), "log")))
	t.Cleanup(func() { _ = log.Close() })
	s := install(t, webtest.DatabaseURL(t), func(config *web.Config) { config.Logger = slog.New(slog.NewTextHandler(log, nil)) })
	s.count("ALTER TABLE users RENAME TO lost")
	for sent, kept := range map[string]bool{"from-the.proxy_1": true, "": false, `a" b=<c>`: false, strings.Repeat("x", 129): false} {
		for _, path := range []string{"/api/v1/users", "/users"} {
			request := must(http.NewRequest(http.MethodGet, s.URL+path, nil))
			request.Header = http.Header{"X-Request-Id": {sent}, "Authorization": {"Bearer some-token"}, "Cookie": {"gavel_session=some"}}
			response := must(noRedirects.Do(request))
			body, id := string(must(io.ReadAll(response.Body))), response.Header.Get("X-Request-Id")
			if response.StatusCode != http.StatusInternalServerError || id == "" || (id == sent) != kept {
				t.Errorf("%s with the ID %q: %s with the ID %q", path, sent, response.Status, id)
			}
			s.holds(body, "request ID "+id)
			s.eventually("the ID was logged", func() bool { return strings.Contains(string(must(os.ReadFile(log.Name()))), "request_id="+id) })
		}
	}
}

func TestRetention(t *testing.T) {
	t.Parallel()
	s := troubled(t)
	s.count(string(must(os.ReadFile("testdata/retention.sql"))))
	before := describeDatabase(t, s.sql)
	s.count("INSERT INTO workers VALUES (gen_random_uuid(), '{}', now() - interval '25 hours')") // it goes, and the others stay
	swept := make(chan error)
	for range 2 {
		go func() {
			swept <- s.App.Operations.Sweep(t.Context(), operations.Retention{Runs: time.Hour, Events: time.Hour, IdempotencyKeys: time.Hour})
		}()
	}
	must(0, <-swept)
	must(0, <-swept)
	after := describeDatabase(t, s.sql)
	for table, left := range map[string]struct {
		rows  int64
		being string
	}{
		"tasks":            {5, "language = 'stays'"},
		"events":           {3, "kind = 'verdict' OR judging_id IN (SELECT id FROM work)"},
		"idempotency_keys": {1, "key = 'stays'"},
		"sessions":         {1, "secret_hash = 'stays'"},
		"one_time_links":   {1, "secret_hash = 'stays'"},
		"deliveries":       {1, "receiver = 'stays'"},
	} {
		if all, right := s.count("SELECT FROM "+table), s.count("SELECT FROM "+table+" WHERE "+left.being); all != left.rows || right != all {
			t.Errorf("%s has %d rows, %d of them with %s; want %d", table, all, right, left.being, left.rows)
		}
		delete(before, "rows of "+table)
	}
	for part, want := range before {
		if after[part] != want {
			t.Errorf("the sweep changed the %s", part)
		}
	}
}
