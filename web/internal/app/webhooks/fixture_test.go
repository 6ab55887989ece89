package webhooks_test

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"gavel/store"
	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/app/webhooks"
	"gavel/web/internal/outbound"
	"gavel/web/internal/webtest"
)

const patience = 30 * time.Second

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fixture is a site whose webhooks may reach loopback.
type fixture struct {
	*webtest.Site
	t            *testing.T
	sql          *pgx.Conn
	hooks        *webhooks.Service
	ada, teacher webtest.User
}

func allowLoopback(config *web.Config) { config.WebhookAllow = loopback }

func newFixture(t *testing.T, configure ...func(*web.Config)) fixture {
	t.Parallel()
	url := webtest.DatabaseURL(t)
	db, sql := must(store.Open(t.Context(), url)), must(pgx.Connect(t.Context(), url))
	t.Cleanup(func() { db.Close(); must(0, sql.Close(context.Background())) })
	site := webtest.StartOn(t, db, append([]func(*web.Config){allowLoopback}, configure...)...)
	hooks := webhooks.New(db, nil, outbound.New(loopback), site.App.Logger)
	must(0, hooks.UseKeys(t.Context(), []string{webtest.SecretKey}))
	return fixture{
		Site: site, t: t, sql: sql, hooks: hooks,
		ada: site.AddUser(t, "ada", access.Student), teacher: site.AddUser(t, "teacher", access.Instructor),
	}
}

func (s fixture) exec(statement string, args ...any) int64 {
	return must(s.sql.Exec(s.t.Context(), statement, args...)).RowsAffected()
}

func (s fixture) answer(user webtest.User) uuid.UUID {
	return must(s.App.Submissions.SubmitAnswer(s.t.Context(), user.Actor, submissions.Answer{
		Problem: "nim-game", Input: catalog.Given{Text: "5"}, Answer: catalog.Given{Text: "true"},
	})).ID
}

func (s fixture) until(what string, holds func() bool) {
	s.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			s.t.Fatalf("waited in vain until %s", what)
		}
	}
}

func (s fixture) awaitAnnouncements() {
	s.t.Helper()
	s.until("every verdict is announced", func() bool {
		return s.exec(`SELECT FROM events e JOIN judgings j ON j.id = e.judging_id AND j.is_current
			WHERE NOT e.announced AND e.kind IN ('verdict', 'rejudged', 'restored')`) == 0
	})
}

// hurry runs the jobs of pending deliveries now, after a test has moved their times.
func (s fixture) hurry() {
	rows := must(s.sql.Query(s.t.Context(), "SELECT id FROM deliveries WHERE state = 'pending'"))
	pending := must(pgx.CollectRows(rows, pgx.RowTo[uuid.UUID]))
	must(0, s.Store.InTx(s.t.Context(), func(q *store.Queries) error { return q.AddJobs(s.t.Context(), store.Deliver, pending...) }))
}

// receiver is a webhook with its listener. Each request waits until the test answers it, or the sender gives up.
type receiver struct {
	fixture
	webhooks.Webhook
	owner    access.Actor
	requests chan request
}

type request struct {
	*http.Request
	body   []byte
	status chan int
	reply  http.Header // set before the status is sent
}

func (r request) id() string { return r.Header.Get("webhook-id") }

func (s fixture) listen() (url string, requests chan request) {
	requests = make(chan request, 100)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		got := request{r, body, make(chan int, 1), w.Header()}
		requests <- got
		select {
		case status := <-got.status:
			w.WriteHeader(status)
		case <-r.Context().Done():
		case <-s.t.Context().Done():
		}
	}))
	s.t.Cleanup(server.Close)
	return server.URL, requests
}

func (s fixture) receiver(owner webtest.User) receiver {
	url, requests := s.listen()
	return receiver{s, must(s.hooks.Create(s.t.Context(), owner.Actor, url)), owner.Actor, requests}
}

// next returns the next request, whose signature it has checked.
func (r receiver) next() request {
	r.t.Helper()
	select {
	case got := <-r.requests:
		if err := must(standardwebhooks.NewWebhook(r.Secret)).Verify(got.body, got.Header); err != nil {
			r.t.Error(err)
		}
		return got
	case <-time.After(patience):
		r.t.Fatal("no request came")
		return request{}
	}
}

type event struct {
	Type string
	Data struct {
		ID       uuid.UUID
		Verdict  string
		Previous struct{ Verdict string }
	}
}

// accept answers the next request with 204.
func (r receiver) accept() (e event) {
	r.t.Helper()
	got := r.next()
	got.status <- http.StatusNoContent
	must(0, json.Unmarshal(got.body, &e))
	return e
}

func (r receiver) log(state webhooks.State) []webhooks.Delivery {
	return must(r.hooks.Deliveries(r.t.Context(), r.owner, r.ID, state, paging.Request{})).Items
}

func (r receiver) await(count int, state webhooks.State) []webhooks.Delivery {
	r.t.Helper()
	r.until("deliveries are "+string(state), func() bool { return len(r.log(state)) == count })
	return r.log(state)
}

// wantStored counts past the log, which leaves out what its reader may not see.
func (r receiver) wantStored(count int64) {
	r.t.Helper()
	r.awaitAnnouncements()
	if got := r.exec("SELECT FROM deliveries WHERE webhook_id = $1", r.ID); got != count {
		r.t.Errorf("the webhook of %s has %d events, want %d", r.Owner, got, count)
	}
}
