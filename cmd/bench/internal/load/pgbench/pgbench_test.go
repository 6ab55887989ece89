package pgbench_test

import (
	_ "embed"
	"errors"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/cmd/bench/internal/load/pgbench"
	"gavel/store/storetest"
)

//go:embed testdata/request.txt
var requestLog string

func logged(id string) []pgbench.Statement {
	return pgbench.ReadLog(strings.ReplaceAll(requestLog, "NEW_ID", id))
}

func TestAScriptRepeatsALoggedRequestWithNewIDs(t *testing.T) {
	ctx := t.Context()
	db, err := pgx.Connect(ctx, storetest.URL(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close(ctx)
	if _, err := db.Exec(ctx, "CREATE TABLE notes (id uuid PRIMARY KEY, body text, empty text, nothing text, seen boolean)"); err != nil {
		t.Fatal(err)
	}
	first, second := logged("01900000-0000-7000-8000-000000000001"), logged("01900000-0000-7000-8000-000000000002")
	if _, err := pgbench.NewScript(ctx, db, first[1:], second); !errors.Is(err, pgbench.ErrUnlike) {
		t.Errorf("unlike requests gave %v", err)
	}
	script, err := pgbench.NewScript(ctx, db, first, second)
	if err != nil {
		t.Fatal(err)
	}
	rate, err := script.Run(ctx, db, 2, 2)
	if err != nil || rate <= 0 || script.Statements != 4 {
		t.Fatalf("%d statements at %v a second: %v", script.Statements, rate, err)
	}
	var all, right int
	err = db.QueryRow(ctx, `SELECT count(*), count(*) FILTER (WHERE body = E'it''s\nNULL' AND empty = '' AND nothing IS NULL AND seen) FROM notes`).Scan(&all, &right)
	if err != nil || all < 2 || right != all {
		t.Errorf("%d of %d rows are as the request wrote them: %v", right, all, err)
	}
}
