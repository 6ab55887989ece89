package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/store/storetest"
)

// inventory lists every file with its size and time.
func inventory(t *testing.T, dir string) string {
	t.Helper()
	var list strings.Builder
	must(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			fmt.Fprintln(&list, path, info.Mode(), info.Size(), info.ModTime())
		}
		return err
	}))
	return list.String()
}

func TestDoctorLeavesTheDataFolderAlone(t *testing.T) {
	t.Parallel()
	o := newOperator(t).with("GAVEL_LANGUAGES=python")
	fresh := o.run(0, "doctor")
	wantText(t, fresh, "will create its data in "+o.dataDir(), "sandbox", "Gavel can run and judge code here")
	if _, err := os.Stat(o.dataDir()); err == nil || !regexp.MustCompile(`ok +python +.*3\.\d+`).MatchString(fresh) {
		t.Fatalf("the data folder: %v\n%s", err, fresh)
	}

	site := o.serve("--workers=0")
	if running := o.run(0, "doctor"); !strings.Contains(running, "private, running") || strings.Contains(running, "Migrations") {
		t.Error(running)
	}
	site.pressCtrlC()
	site.wantExit(0)
	before := inventory(t, o.dataDir())
	wantText(t, o.run(0, "doctor"), "private, stopped")
	if inventory(t, o.dataDir()) != before {
		t.Error("doctor changed the data folder")
	}

	must(t, os.WriteFile(filepath.Join(o.dataDir(), "postgres/data/PG_VERSION"), []byte("9\n"), 0o600))
	wantText(t, o.run(1, "doctor"), "FAILED   database", "Install Postgres 9", "to be mended: database")
}

func TestDoctorOnAnOutsideDatabase(t *testing.T) {
	t.Parallel()
	url := storetest.URL(t)
	o := newOperator(t).with("GAVEL_LANGUAGES=python")
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())

	_, err = conn.Exec(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	must(t, err)
	wantText(t, o.run(1, "doctor", "--database-url", url), "run a newer Gavel")
	_, err = conn.Exec(t.Context(), `DROP TABLE goose_db_version`)
	must(t, err)
	wantText(t, o.run(0, "doctor", "--database-url", url), "Migrations that the next gavel serve will apply")

	absent := o.run(1, "doctor", "--database-url", "postgres://ada:hunter2@/gavel?host="+o.home)
	if wantText(t, absent, "FAILED   database", "Remedy: check DATABASE_URL", "python"); strings.Contains(absent, "hunter2") {
		t.Errorf("the password is shown:\n%s", absent)
	}
}
