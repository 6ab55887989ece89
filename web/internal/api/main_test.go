package api_test

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/store"
	"gavel/web"
	"gavel/web/internal/webtest"
)

// TestMain fails a whole run in which some documented success never happened.
func TestMain(m *testing.M) {
	code := m.Run()
	for _, narrowing := range []string{"test.run", "test.skip", "test.list"} {
		if flag.Lookup(narrowing).Value.String() != "" {
			os.Exit(code)
		}
	}
	if unseen := documented.unseen(); code == 0 && len(unseen) > 0 {
		fmt.Fprintln(os.Stderr, "FAIL: documented but never tested:", unseen)
		code = 1
	}
	os.Exit(code)
}

const submissionsPerMinute = 20

// start runs the site on a database of its own, and returns an administrator's client.
func start(t *testing.T) client {
	t.Helper()
	t.Parallel()
	database := webtest.DatabaseURL(t)
	db, err := store.Open(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(db.Close)
	site := webtest.StartOn(t, db, func(config *web.Config) { config.SubmissionsPerMinute = submissionsPerMinute })
	return client{t: t, url: site.URL, site: site, database: database, header: http.Header{}}.as(webtest.AdminToken)
}

// sql runs a statement behind the server's back, and returns how many rows it found or changed.
func (c client) sql(statement string, args ...any) int64 {
	c.t.Helper()
	conn, err := pgx.Connect(c.t.Context(), c.database)
	if err != nil {
		c.t.Fatal(err)
	}
	defer conn.Close(c.t.Context())
	tag, err := conn.Exec(c.t.Context(), statement, args...)
	if err != nil {
		c.t.Fatal(err)
	}
	return tag.RowsAffected()
}
