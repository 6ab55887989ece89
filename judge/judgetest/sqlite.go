package judgetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// SQLiteFile has SQLite itself run a script on a new database, and returns that file's path and content.
func SQLiteFile(t testing.TB, script string) (path string, content []byte) {
	t.Helper()
	const run = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.stdin.buffer.read().decode())"
	path = filepath.Join(t.TempDir(), "data.db")
	command := exec.CommandContext(t.Context(), "python3", "-I", "-c", run, path)
	command.Stdin = strings.NewReader(script)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, content
}
