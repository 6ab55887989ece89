package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"gavel/migrations"
)

// Inspect returns the server's version and how many migrations are still to be applied, and
// changes nothing. It fails where Migrate would be sure to.
func (s *Store) Inspect(ctx context.Context) (version string, pending int, err error) {
	files, err := fs.Glob(migrations.FS, "*.sql")
	if err != nil {
		return "", 0, err
	}
	var migrated, mayCreate bool
	err = s.pool.QueryRow(ctx, `SELECT split_part(current_setting('server_version'), ' ', 1),
		to_regclass('goose_db_version') IS NOT NULL, coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)`,
	).Scan(&version, &migrated, &mayCreate)
	stored := 0
	if err == nil && migrated {
		err = s.pool.QueryRow(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&stored)
	}
	known := len(files) // they are numbered without gaps
	switch {
	case err != nil:
		return "", 0, fmt.Errorf("read the schema version: %w", err)
	case stored > known:
		return "", 0, fmt.Errorf("the database has schema %d but this Gavel knows only up to %d: run a newer Gavel", stored, known)
	case stored < known && !mayCreate:
		return "", 0, errors.New("the database user may not create tables: make it the database's owner")
	}
	return version, known - stored, nil
}
