package store_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/store/storetest"
)

// A blob may name a file, which would be deleted if the table that holds the blob were not looked at.
func TestEveryTableOfTestDataHoldsItsFiles(t *testing.T) {
	t.Parallel()
	holders, err := os.ReadFile("file_holders.sql")
	mustDo(t, err)
	rows, _ := connect(t, storetest.URL(t)).Query(t.Context(), `SELECT DISTINCT conrelid::regclass::text FROM pg_constraint
		WHERE confrelid = 'blobs'::regclass AND conrelid <> 'expected_outputs'::regclass`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil || len(tables) == 0 {
		t.Fatalf("no table refers to blobs: %v", err)
	}
	for _, table := range tables {
		if !regexp.MustCompile(`FROM ` + table + `\b`).Match(holders) {
			t.Errorf("file_holders.sql leaves out %s", table)
		}
	}
}
