package rig

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"gavel/store/postgres"
)

// StartPostgres starts Postgres unless it runs, and returns once it has recovered.
func (r *Rig) StartPostgres(ctx context.Context) (err error) {
	if r.postgres != nil {
		select {
		case <-r.postgres.Done():
			_ = r.postgres.Stop() // It only frees the folder, and tells of the crash.
		default:
			return nil
		}
	}
	r.postgres, err = postgres.Start(ctx, r.config.DataDir)
	return err
}

// PostgresPID is that of the process whose children serve the connections.
func (r *Rig) PostgresPID() (pid int, err error) {
	text, err := os.ReadFile(filepath.Join(r.config.DataDir, "postgres", "data", "postmaster.pid"))
	if err == nil {
		_, err = fmt.Sscan(string(text), &pid)
	}
	return pid, err
}
