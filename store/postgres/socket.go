package postgres

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

const (
	superuser = "gavel"
	// socketPort only names the socket file; no TCP port is opened.
	socketPort = "5432"
	// maxSocketPath is macOS's limit. Linux allows four bytes more.
	maxSocketPath = 103
)

// socketDir is the private folder that holds the server's socket. Being able to enter it is the only credential.
type socketDir struct {
	path          string
	pathForServer string
	temporary     bool
}

func newSocketDir(f *folder) (socketDir, error) {
	if path := filepath.Join(f.path, clusterName); canHoldSocket(path) {
		return socketDir{path: path, pathForServer: f.pathForServer(".")}, nil
	}
	// Not TMPDIR, which may be long itself or closed to the account that runs Postgres.
	path, err := os.MkdirTemp("/tmp", "gavel-socket-")
	if err != nil {
		return socketDir{}, fmt.Errorf("make a folder for the Postgres socket: %w", err)
	}
	if f.account != nil {
		if err := os.Lchown(path, int(f.account.Uid), int(f.account.Gid)); err != nil {
			return socketDir{}, errors.Join(err, os.Remove(path))
		}
	}
	return socketDir{path: path, pathForServer: path, temporary: true}, nil
}

// canHoldSocket is false for long paths, and for those that Postgres or its clients would read as a list.
func canHoldSocket(dir string) bool {
	return len(filepath.Join(dir, ".s.PGSQL."+socketPort)) <= maxSocketPath && !strings.ContainsAny(dir, `,"`)
}

// url spells out each setting that the caller's PG… variables could otherwise supply.
func (s socketDir) url() string {
	host := strings.NewReplacer("+", "%20", "%2F", "/").Replace(url.QueryEscape(s.path))
	return "postgres:///postgres?host=" + host + "&port=" + socketPort + "&user=" + superuser + "&sslmode=disable"
}
