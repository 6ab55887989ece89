package store

import (
	"context"
	"fmt"
)

// Inspect returns the server's version and how many migrations are still to be applied, and
// changes nothing. It fails where Migrate would be sure to.
func (s *Store) Inspect(ctx context.Context) (version string, pending int, err error) {
	stored, known, err := s.schemaVersions(ctx)
	if err == nil {
		err = s.pool.QueryRow(ctx, `SELECT split_part(current_setting('server_version'), ' ', 1)`).Scan(&version)
	}
	if err == nil && stored < known {
		err = s.requireRightToCreate(ctx)
	}
	return version, known - stored, blamePooler(err)
}

// requireRightToCreate names the grant that is missing. Since Postgres 15, only a database's owner has it by default.
func (s *Store) requireRightToCreate(ctx context.Context) error {
	var user, database, schema string
	var allowed bool
	err := s.pool.QueryRow(ctx, `SELECT quote_ident(current_user), quote_ident(current_database()), quote_ident(coalesce(current_schema(), 'public')),
		coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)`).Scan(&user, &database, &schema, &allowed)
	if err != nil || allowed {
		return err
	}
	return fmt.Errorf("the database user %[1]s may not create tables. Have the database's owner connect to %[2]s and run: "+
		"GRANT USAGE, CREATE ON SCHEMA %[3]s TO %[1]s", user, database, schema)
}
