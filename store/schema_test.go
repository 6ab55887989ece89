package store_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/store"
	"gavel/store/storetest"
)

const anID = "'00000000-0000-7000-8000-000000000001'"

// oneOfEach is a row in each main table, all under the same ID.
var oneOfEach = strings.ReplaceAll(`
INSERT INTO users (id, username, role) VALUES (ID, 'ada', 'student');
INSERT INTO blobs VALUES ('h', 'data');
INSERT INTO expected_outputs VALUES ('r', 'h', 'h');
INSERT INTO problems (id, slug) VALUES (ID, 'p');
INSERT INTO problem_versions (problem_id, version, definition, reference, note) SELECT ID, n, '{}', 'r', '' FROM generate_series(1, 3) n;
INSERT INTO tests (id, problem_id, from_version, until_version, input_hash, expected_hash, visible)
    VALUES (ID, ID, 1, 2, 'h', 'h', true), (ID, ID, 2, NULL, 'h', 'h', false);
INSERT INTO submissions (id, user_id, problem_id, kind, created_at) VALUES (ID, ID, ID, 'code', now());
INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status) VALUES (ID, ID, ID, 1, true, 'queued');
`, "ID", anID)

func connect(t testing.TB, url string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.PgConn().Conn().Close() })
	return conn
}

func TestTheSchemaHoldsItsInvariants(t *testing.T) {
	t.Parallel()
	conn := connect(t, storetest.URL(t))
	if _, err := conn.Exec(t.Context(), oneOfEach); err != nil {
		t.Fatal(err)
	}
	for statement, cause := range map[string]string{
		"UPDATE problem_versions SET definition = '[]'":             "immutable",
		"DELETE FROM problem_versions WHERE version = 3":            "immutable",
		"UPDATE blobs SET data = 'other'":                           "immutable",
		"UPDATE expected_outputs SET reference = 'other'":           "immutable",
		"UPDATE tests SET visible = true WHERE from_version = 2":    "immutable",
		"UPDATE tests SET until_version = 3 WHERE from_version = 1": "immutable",
		"DELETE FROM tests":                                          "immutable",
		"UPDATE judgings SET status = 'done'":                        "check constraint",
		"UPDATE judgings SET problem_version = 9":                    "foreign key",
		"UPDATE judgings SET status = 'done', verdict = 'excellent'": "check constraint",
		`INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status)
		 SELECT gen_random_uuid(), submission_id, problem_id, 2, true, 'queued' FROM judgings`: "judgings_current",
	} {
		if _, err := conn.Exec(t.Context(), statement); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s\n\tgave %v, want %q", statement, err, cause)
		}
	}
}

// A rule belongs in Go or in the query that makes the change, where a reader of the code meets it.
func TestTriggersOnlyGuardAndNotify(t *testing.T) {
	t.Parallel()
	var others string
	err := connect(t, storetest.URL(t)).QueryRow(t.Context(), `
		SELECT coalesce(string_agg(pg_get_triggerdef(t.oid), '; '), '') FROM pg_trigger t JOIN pg_proc p ON p.oid = t.tgfoid
		WHERE NOT t.tgisinternal AND (p.proname <> ALL ('{refuse_change,guard_file,notify_change}') OR p.prosrc ~* 'insert into|update \w+ set|delete from')`,
	).Scan(&others)
	if err != nil || others != "" {
		t.Errorf("these may hold rules: %s (%v)", others, err)
	}
}

// River's tables are its own affair, so that upgrading it is a change of version. Migration 4 is released, and 28 undoes its part.
func TestOnlyPackageJobsKnowsRiverAndNoSQLNamesItsTables(t *testing.T) {
	t.Parallel()
	tables, imports := regexp.MustCompile(`\briver[_%]`), regexp.MustCompile(`"github\.com/riverqueue/`)
	root := os.DirFS("..")
	for _, folder := range []string{"cmd", "judge", "migrations", "store", "web"} {
		err := fs.WalkDir(root, folder, func(name string, _ fs.DirEntry, err error) error {
			isSource := strings.HasSuffix(name, ".sql") || strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
			if err != nil || !isSource || name == "migrations/00004_queue.sql" {
				return err
			}
			text, err := fs.ReadFile(root, name)
			if tables.Match(text) || imports.Match(text) && path.Dir(name) != "store/jobs" {
				t.Errorf("%s reaches into River", name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestADatabaseFromANewerReleaseIsRefused(t *testing.T) {
	t.Parallel()
	url := storetest.URL(t)
	db, err := store.Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := db.Migrate(t.Context()); err != nil {
		t.Fatalf("migrating twice: %v", err)
	}
	if _, err := connect(t, url).Exec(t.Context(), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, true)"); err != nil {
		t.Fatal(err)
	}
	if err := db.Migrate(t.Context()); err == nil || !strings.Contains(err.Error(), "newer Gavel") {
		t.Errorf("got %v", err)
	}
}
