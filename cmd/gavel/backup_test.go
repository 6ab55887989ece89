package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gavel/store/storetest"
)

func TestOperatingASite(t *testing.T) {
	t.Parallel()
	o := newOperator(t).with("GAVEL_ADMIN_TOKEN=" + adminToken)
	wantText(t, o.run(1, "backup", "site.gavel"), "no Gavel data")
	wantText(t, o.run(1, "serve", "--keep-events=5m"), "--keep-events", "at least 1h")
	site := o.serve("--workers=0", "--metrics-listen=127.0.0.1:0")
	open := server{t: t, url: regexp.MustCompile(`open at (\S+)/metrics`).FindStringSubmatch(site.banner)[1]}
	wantText(t, open.request(200, "GET", "/metrics", ""), "gavel_database_up 1")
	open.request(404, "GET", "/api/v1/users", "")

	role, _, _ := strings.Cut(o.run(0, "worker-role"), "\n")
	wantText(t, o.with("DATABASE_URL="+role).run(1, "user", "list"), "permission denied")
	wantText(t, o.run(1, "worker-role"), "--new-password")

	o.run(0, "user", "add", "ada")
	o.run(0, "backup", "site.gavel")
	if info, err := os.Stat(filepath.Join(o.home, "site.gavel")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the backup is %v: %v", info, err)
	}
	wantText(t, o.run(1, "restore", "site.gavel", "--replace"), "stop Gavel")
	site.pressCtrlC()
	site.wantExit(0)

	// Through a pipe, from the stopped private Postgres to an outside one.
	backup, err := o.command("backup", "-").Output()
	must(t, err)
	outside := o.with("DATABASE_URL=" + storetest.EmptyURL(t))
	outside.typing(string(backup)).run(0, "restore", "-")
	wantText(t, outside.run(0, "user", "list"), "ada")
	wantText(t, outside.with("GAVEL_REPLACE=true").run(1, "restore", "site.gavel"), "add --replace")

	must(t, os.WriteFile(filepath.Join(o.home, "cut.gavel"), backup[:len(backup)/2], 0o600))
	wantText(t, o.run(1, "restore", "cut.gavel", "--data-dir=new"), "cut short")
	if _, err := os.Stat(filepath.Join(o.home, "new")); err == nil {
		t.Error("a damaged file made a data folder")
	}
}

func TestAFailedBackupLeavesTheEarlierOne(t *testing.T) {
	t.Parallel()
	path, failure := filepath.Join(t.TempDir(), "backup"), errors.New("the disk is full")
	must(t, os.WriteFile(path, []byte("earlier"), 0o600))
	err := writeAtomically(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, failure)
	})
	kept, _ := os.ReadFile(path)
	if left, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, failure) || string(kept) != "earlier" || len(left) != 1 {
		t.Errorf("got %v, with %q among %v", err, kept, left)
	}
}
