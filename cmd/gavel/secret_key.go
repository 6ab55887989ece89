package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"gavel/store"
	"gavel/web"
)

// secretKeyVariable has no flag, because other users of a machine can read arguments.
const secretKeyVariable = "GAVEL_SECRET_KEY"

// keyFile lies in the data folder, also when the database is elsewhere.
func (f databaseFlags) keyFile() string { return filepath.Join(f.DataDir, "secret.key") }

// secretKeys returns the keys in the variable and in the file. Each may hold several, or none.
func (f databaseFlags) secretKeys() ([]string, error) {
	keys := strings.Fields(os.Getenv(secretKeyVariable))
	if f.DataDir == "" {
		return keys, nil
	}
	text, err := os.ReadFile(f.keyFile())
	if errors.Is(err, fs.ErrNotExist) || len(keys) > 0 {
		err = nil
	}
	return append(keys, strings.Fields(string(text))...), err
}

// ensureSecretKeys is secretKeys, with a new file if there is no key.
func (f databaseFlags) ensureSecretKeys() ([]string, error) {
	if keys, err := f.secretKeys(); err != nil || len(keys) > 0 {
		return keys, err
	}
	if f.DataDir == "" {
		return nil, errors.New("there is no data folder")
	}
	if err := appendNewKey(f.keyFile()); err != nil {
		return nil, err
	}
	return f.secretKeys()
}

// appendNewKey never overwrites, so servers that start together on one folder lose no key.
func appendNewKey(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	folder, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer func() { _ = folder.Close() }()
	entries, err := folder.Open(".")
	if err != nil {
		return err
	}
	defer entries.Close()
	file, err := folder.OpenFile(filepath.Base(path), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	// Root leaves it to the folder's owner, who may be the next to start Gavel. If it cannot, the key serves root.
	if info, err := entries.Stat(); err == nil && os.Geteuid() == 0 {
		if owner, ok := info.Sys().(*syscall.Stat_t); ok {
			_ = file.Chown(int(owner.Uid), int(owner.Gid))
		}
	}
	_, err = file.WriteString(rand.Text() + rand.Text() + "\n")
	return errors.Join(err, file.Sync(), file.Close(), entries.Sync())
}

// reportLockedWebhooks says what to do if the keys at hand do not open every webhook's secret.
func (f databaseFlags) reportLockedWebhooks(ctx context.Context, db *store.Store, keys []string) error {
	locked, err := web.CountLockedWebhooks(ctx, db, keys)
	if err != nil || locked == 0 {
		return err
	}
	fmt.Printf("Webhooks whose secret no key here opens: %d. Their events wait, and all else works.\n"+
		"A server that has the key hands the secrets over within seconds, if one is running on this database. Otherwise add the line in the\n"+
		"earlier server's secret.key to %s, or put it in %s, before you start this one.\n"+
		"If that key is lost, give each of them a new secret under Manage → Webhooks.\n", locked, f.keyFile(), secretKeyVariable)
	return nil
}
