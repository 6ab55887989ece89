package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"gavel/store/storetest"
)

func TestAnEventOutlivesTheServersThatWereSendingIt(t *testing.T) {
	t.Parallel()
	ids := make(chan string, 10)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		ids <- r.Header.Get("webhook-id")
		<-r.Context().Done()
	}))
	t.Cleanup(receiver.Close)
	next := func() string {
		t.Helper()
		select {
		case id := <-ids:
			return id
		case <-time.After(time.Minute):
			t.Fatal("no event came")
			return ""
		}
	}
	database := storetest.URL(t)
	sql, err := pgx.Connect(t.Context(), database)
	must(t, err)
	defer sql.Close(t.Context())
	wantOne := func(statement string) {
		t.Helper()
		if tag, err := sql.Exec(t.Context(), statement); err != nil || tag.RowsAffected() != 1 {
			t.Fatalf("%s: %v, %v", statement, tag, err)
		}
	}
	o := newOperator(t).with("DATABASE_URL="+database, "GAVEL_ADMIN_TOKEN="+adminToken)
	flags := []string{"--workers=0", "--webhook-allow=127.0.0.1"}

	killed := o.serve(flags...)
	killed.request(http.StatusCreated, "POST", "/api/v1/webhooks", fmt.Sprintf(`{"url": %q}`, receiver.URL))
	killed.request(http.StatusCreated, "POST", "/api/v1/submissions", `{"problem": "nim-game", "input": "n = 4", "answer": false}`)
	first := next()
	must(t, killed.cmd.Process.Kill())
	killed.wantExit(-1)
	// Twenty seconds pass.
	wantOne("UPDATE deliveries SET due_at = due_at - interval '20 seconds'")

	stopped := o.serve(flags...)
	if again := next(); again != first {
		t.Errorf("%s came back as %s", first, again)
	}
	stopped.pressCtrlC()
	stopped.wantExit(0)
	wantOne("SELECT FROM deliveries WHERE state = 'pending' AND failures = 0 AND due_at <= now()")
}
