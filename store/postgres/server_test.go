package postgres

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustStart(t *testing.T, dir string) *Server {
	t.Helper()
	server, err := Start(t.Context(), dir)
	must(t, err)
	t.Cleanup(func() { _ = server.Stop() })
	return server
}

// query runs statements and returns the value that the last one selects.
func query(t *testing.T, url string, statements ...string) (value string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())
	last := len(statements) - 1
	for _, statement := range statements[:last] {
		_, err := conn.Exec(t.Context(), statement)
		must(t, err)
	}
	must(t, conn.QueryRow(t.Context(), statements[last]).Scan(&value))
	return value
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("error %v, want one that says %q", err, part)
		}
	}
}

func closedFolder(t *testing.T) string {
	t.Helper()
	home, err := os.MkdirTemp("/tmp", "home") //nolint:usetesting // t.TempDir is too long to hold the socket.
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(home)) })
	return home
}

func TestDataSurvivesRestartsWhereverItLies(t *testing.T) {
	t.Parallel()
	for name, below := range map[string]string{
		"spaces and accents": "Zoë's data+more",
		"long":               strings.Repeat("long/", 30),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := filepath.Join(closedFolder(t), below)
			// What an interrupted first start leaves.
			must(t, os.MkdirAll(filepath.Join(dir, clusterName, unfinishedName, "base"), 0o700))

			first := mustStart(t, dir)
			got := query(t, first.URL(), "CREATE TABLE kept AS SELECT lower('ZOË') AS name",
				"SELECT concat_ws('|', current_setting('server_encoding'), current_setting('fsync'), current_setting('listen_addresses'))")
			if got != "UTF8|on|" {
				t.Errorf("encoding|fsync|addresses = %q", got)
			}
			if _, err := Start(t.Context(), dir); !errors.Is(err, ErrInUse) {
				t.Errorf("second start: %v, want ErrInUse", err)
			}
			if url, err := RunningURL(t.Context(), dir); url != first.URL() {
				t.Errorf("RunningURL = %q, %v; want %q", url, err, first.URL())
			}
			must(t, first.Stop())
			if _, err := RunningURL(t.Context(), dir); !errors.Is(err, ErrNotRunning) {
				t.Errorf("RunningURL after Stop: %v, want ErrNotRunning", err)
			}

			if got := query(t, mustStart(t, dir).URL(), "SELECT name FROM kept"); got != "zoë" {
				t.Errorf("after a restart the row is %q", got)
			}
		})
	}
}

func TestMishaps(t *testing.T) {
	t.Parallel()
	dir := closedFolder(t)
	server := mustStart(t, dir)
	query(t, server.URL(), "CREATE TABLE kept AS SELECT 'row' AS name", "SELECT ''")
	restart := func(after string) {
		t.Helper()
		server = mustStart(t, dir)
		if got := query(t, server.URL(), "SELECT name FROM kept"); got != "row" {
			t.Fatalf("after %s the row is %q", after, got)
		}
	}

	// When a process dies, its descriptors close.
	must(t, server.watchdog.lifeline.Close())
	<-server.Done()
	server.folder.close()
	if _, err := RunningURL(t.Context(), dir); !errors.Is(err, ErrNotRunning) {
		t.Errorf("RunningURL after Gavel died: %v, want ErrNotRunning", err)
	}
	restart("Gavel died")

	must(t, server.watchdog.cmd.Process.Kill())
	server.folder.close()
	restart("Gavel and its watchdog died")

	must(t, server.process.Signal(syscall.SIGKILL))
	<-server.Done()
	wantError(t, server.Stop(), "killed", logName)
	restart("Postgres was killed")

	must(t, server.Stop())
	must(t, os.WriteFile(filepath.Join(dir, clusterName, dataName, "postgresql.auto.conf"), []byte("shared_buffers = lots\n"), 0o600))
	_, err := Start(t.Context(), dir)
	wantError(t, err, "did not start", "shared_buffers")
}

func TestDataThatCannotBeOpenedIsLeftAlone(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"data/PG_VERSION": "written by Postgres 11",
		"data/notes.txt":  "not Postgres data",
		"notes.txt":       "not Gavel's",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, clusterName, file)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte("11\n"), 0o600))

		_, err := Start(t.Context(), dir)
		wantError(t, err, want, dir)
		if file == "data/PG_VERSION" {
			wantError(t, err, "apt install postgresql-11", "gavel backup", "mv DIR/postgres DIR/postgres-11", "gavel restore")
		}
		if _, err := os.Stat(path); err != nil {
			t.Error(err)
		}
	}
}

func TestCancelledStartReleasesTheFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for range 2 {
		if _, err := Start(ctx, dir); !errors.Is(err, context.Canceled) {
			t.Fatalf("Start: %v, want context.Canceled", err)
		}
	}
}

func TestTemporaryServerLeavesNothingWhenItsOwnerDies(t *testing.T) {
	t.Parallel()
	server, err := StartTemporary(t.Context())
	must(t, err)
	must(t, server.watchdog.presence.Close())
	must(t, server.watchdog.lifeline.Close())
	must(t, server.watchdog.cmd.Wait())

	<-server.Done()
	if _, err := os.Stat(server.folder.path); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the folder remains: %v", err)
	}
	must(t, server.Stop())
}

func TestChooseInstallation(t *testing.T) {
	t.Parallel()
	found := []installation{{"/old", 12}, {"/new", 17}, {"/previous", 15}}
	for dataVersion, want := range map[int]string{0: "/new", 15: "/previous", 17: "/new"} {
		if got, err := chooseInstallation(found, dataVersion); got.dir != want {
			t.Errorf("data of version %d: chose %q, %v; want %q", dataVersion, got.dir, err, want)
		}
	}
	_, err := chooseInstallation(found, 16)
	wantError(t, err, "Postgres 16", "[12 15 17]")
	_, err = chooseInstallation(found[:1], 0)
	wantError(t, err, "14 or later")
	_, err = chooseInstallation(nil, 0)
	wantError(t, err, "DATABASE_URL")
}
