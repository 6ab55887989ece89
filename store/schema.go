package store

import (
	"context"
	"fmt"
	"io/fs"

	"gavel/migrations"
)

// migrationScripts returns them in order. They are numbered from 1 without gaps, so their count is this release's schema.
func migrationScripts() ([]string, error) {
	names, err := fs.Glob(migrations.FS, "*.sql")
	scripts := make([]string, len(names))
	for i, name := range names {
		script, err := fs.ReadFile(migrations.FS, name)
		if err != nil {
			return nil, err
		}
		scripts[i] = string(script)
	}
	return scripts, err
}

// schemaVersions returns the database's, which is 0 if it is empty, and this release's. It refuses a newer database.
func (q *Queries) schemaVersions(ctx context.Context) (stored, known int, err error) {
	scripts, err := migrationScripts()
	var migrated bool
	if err == nil {
		err = q.db.QueryRow(ctx, `SELECT to_regclass('goose_db_version') IS NOT NULL`).Scan(&migrated)
	}
	if err == nil && migrated {
		err = q.db.QueryRow(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&stored)
	}
	if err != nil {
		return 0, 0, fmt.Errorf("read the schema version: %w", err)
	}
	if known = len(scripts); stored > known {
		return 0, 0, fmt.Errorf("the database has schema %d but this Gavel knows only up to %d: run a newer Gavel", stored, known)
	}
	return stored, known, nil
}
