package web_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
	"gavel/store/queue"
	"gavel/web"
	"gavel/web/internal/webtest"
)

// installation is a site whose database the test also reaches directly.
type installation struct {
	term
	database string
	sql      *pgx.Conn
}

func install(t *testing.T, database string, configure ...func(*web.Config)) installation {
	allowLoopback := func(config *web.Config) { config.WebhookAllow = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")} }
	site := webtest.StartOn(t, openStore(t, database), append(configure, allowLoopback)...)
	return installation{term{t, site, map[string]string{}}, database, openSQL(t, database)}
}

var automation = webtest.User{Token: webtest.AdminToken}

func openStore(t *testing.T, database string) *store.Store {
	db := must(store.Open(t.Context(), database))
	t.Cleanup(db.Close)
	return db
}

func openSQL(t *testing.T, database string) *pgx.Conn {
	conn := must(pgx.Connect(t.Context(), database))
	t.Cleanup(func() { _ = conn.PgConn().Conn().Close() })
	return conn
}

func asRole(database, role string) string {
	address := must(url.Parse(database))
	query := address.Query()
	query.Set("user", role)
	address.RawQuery = query.Encode()
	return address.String()
}

func (s installation) count(query string, args ...any) int64 {
	return must(s.sql.Exec(s.Context(), query, args...)).RowsAffected()
}

func (s installation) eventually(what string, holds func() bool) {
	s.Helper()
	for start := time.Now(); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > 2*time.Minute {
			s.Fatalf("it never happened that %s", what)
		}
	}
}

func (s installation) holds(answer string, parts ...string) {
	s.Helper()
	for _, part := range parts {
		if !strings.Contains(answer, part) {
			s.Errorf("want %q in %.2000s", part, answer)
		}
	}
}

// workerRole creates the role, and returns its URL.
func (s installation) workerRole() string {
	must(0, s.Store.SetWorkerRole(s.Context(), "a password for the workers"))
	return asRole(s.database, must(s.Store.WorkerRole(s.Context())).Name)
}

// startWorkerAs starts as gavel worker does, and fails the test if the worker logs a refusal by Postgres.
func (s installation) startWorkerAs(database string) (stop func()) {
	db := openStore(s.T, database)
	must(0, db.Migrate(s.Context()))
	logger := slog.New(slog.NewTextHandler(refusalWatch{s.T}, nil))
	machine := must(judge.OpenMachine(s.Context(), judge.MachineConfig{Languages: []string{"python"}, Logger: logger}))
	s.Cleanup(func() { must(0, machine.Close()) })
	must(0, machine.WaitPrepared(s.Context()))
	w := must(worker.Start(s.Context(), queue.New(db, logger), worker.Config{Machine: machine, Logger: logger}))
	s.Cleanup(w.Stop)
	return w.Stop
}

type refusalWatch struct{ *testing.T }

func (w refusalWatch) Write(line []byte) (int, error) {
	if strings.Contains(string(line), "permission denied for") {
		w.Errorf("the worker lacks a right: %s", line)
	}
	return w.Output().Write(line)
}

func python(problem, source string) string {
	return fmt.Sprintf(`{"problem": %q, "language": "python", "source": %s}`, problem, must(json.Marshal(source)))
}
