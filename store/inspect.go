package store

import (
	"context"
	"errors"
)

// Inspect returns the server's version and how many migrations are still to be applied, and
// changes nothing. It fails where Migrate would be sure to.
func (s *Store) Inspect(ctx context.Context) (version string, pending int, err error) {
	stored, known, err := s.schemaVersions(ctx)
	if err != nil {
		return "", 0, err
	}
	var mayCreate bool
	err = s.pool.QueryRow(ctx, `SELECT split_part(current_setting('server_version'), ' ', 1),
		coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)`).Scan(&version, &mayCreate)
	if err == nil && stored < known && !mayCreate {
		err = errors.New("the database user may not create tables: make it the database's owner")
	}
	return version, known - stored, err
}
