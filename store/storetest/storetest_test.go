package storetest_test

import (
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/store/storetest"
)

func countTables(t *testing.T, url, first string) (count int) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	if _, err := conn.Exec(t.Context(), first); err != nil {
		t.Fatal(err)
	}
	if err := conn.QueryRow(t.Context(), "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'").Scan(&count); err != nil {
		t.Fatal(err)
	}
	return count
}

func TestParallelTestsGetSeparateMigratedDatabases(t *testing.T) {
	for range 4 {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			// On a shared database the second CREATE TABLE would fail.
			if count := countTables(t, storetest.URL(t), "CREATE TABLE mine ()"); count < 2 {
				t.Errorf("%d tables, want the migrated ones too", count)
			}
		})
	}
}

func TestEmptyURLHasNoTables(t *testing.T) {
	if count := countTables(t, storetest.EmptyURL(t), "SELECT 1"); count != 0 {
		t.Errorf("%d tables, want none", count)
	}
}

func BenchmarkNew(b *testing.B) {
	storetest.New(b)
	for b.Loop() {
		storetest.New(b)
	}
}
