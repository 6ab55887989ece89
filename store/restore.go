package store

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"gavel/store/jobs"
)

//go:embed restore_clear.sql
var clearSchema string

// ErrNotEmpty means that a restore would overwrite data.
var ErrNotEmpty = errors.New("the database already holds Gavel's data")

// Restore loads a backup in one transaction, and then migrates it. Unless told to replace, it needs an empty database.
// Nothing else may be using the store or the database.
func (s *Store) Restore(ctx context.Context, r io.Reader, replace bool) error {
	backup, err := openBackup(r)
	if err != nil {
		return err
	}
	if err := s.refuseSharedSessions(ctx); err != nil {
		return err
	}
	if err := s.requireRightToCreate(ctx); err != nil {
		return blamePooler(err)
	}
	// River's part of the schema stays, since its migrations cannot share a transaction.
	kept, err := jobs.SchemaObjects()
	if err != nil {
		return err
	}
	if err := s.refuseOverwriting(ctx, replace, kept); err != nil {
		return err
	}
	if err := s.refuseOtherConnections(ctx); err != nil {
		return err
	}
	if err := pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error { return backup.load(ctx, tx, kept) }); err != nil {
		return err
	}
	if err := s.Migrate(ctx); err != nil {
		return fmt.Errorf("the backup is restored, but: %w", err)
	}
	return jobs.Clear(ctx, s.pool)
}

func (s *Store) refuseOverwriting(ctx context.Context, replace bool, kept []string) error {
	var hasTables, isGavels bool
	err := s.pool.QueryRow(ctx, `SELECT count(*) > 0, count(*) FILTER (WHERE tablename IN ('goose_db_version', 'judgings')) = 2
		FROM pg_tables WHERE schemaname = current_schema() AND tablename <> ALL ($1::text[])`, kept).Scan(&hasTables, &isGavels)
	switch {
	case err != nil || !hasTables:
		return err
	case !isGavels:
		return errors.New("the database holds tables that are not Gavel's: restore into an empty one")
	case !replace:
		return ErrNotEmpty
	}
	return s.refuseDroppingOthers(ctx, kept)
}

// refuseDroppingOthers saves an operator's own tables, which no backup holds.
// After a newer release has migrated, they cannot be told from that release's.
func (s *Store) refuseDroppingOthers(ctx context.Context, kept []string) error {
	scripts, scriptsErr := migrationScripts()
	own, err := ownTables()
	if err := cmp.Or(scriptsErr, err); err != nil {
		return err
	}
	var others string
	err = s.pool.QueryRow(ctx, `SELECT coalesce(string_agg(quote_ident(relname), ', ' ORDER BY relname), '') FROM pg_class c
		WHERE relnamespace = quote_ident(current_schema())::regnamespace AND relkind IN ('r', 'p')
		  AND relname <> ALL ($1::text[])
		  AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
		  AND (SELECT max(version_id) FROM goose_db_version) <= $2`, append(own, kept...), len(scripts)).Scan(&others)
	if err != nil || others == "" {
		return err
	}
	return fmt.Errorf("replacing the data would drop tables that are not Gavel's, and that no backup holds: %s. "+
		"Move them to another schema with ALTER TABLE … SET SCHEMA, or drop them", others)
}

// refuseOtherConnections keeps a restore from under servers and workers, which would go on judging by the versions that they have cached.
func (s *Store) refuseOtherConnections(ctx context.Context) error {
	const patience, pause = time.Second, 50 * time.Millisecond // a closed connection takes a moment to go
	s.pool.Reset()
	for start := time.Now(); ; time.Sleep(pause) {
		var others int
		// A pooler keeps connections that nobody holds. The last that they ran is its reset, its check, or nothing.
		err := s.pool.QueryRow(ctx, `SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IN (current_user, `+workerRoleName+`)
			AND (state = 'idle' AND lower(query) IN ('discard all', 'select 1', '')) IS NOT TRUE`).Scan(&others)
		if err != nil || others == 0 {
			return err
		}
		if time.Since(start) > patience {
			return fmt.Errorf("the database is in use (other connections: %d): stop its servers and workers first, "+
				"and if the URL leads to a connection pooler, stop that too and connect directly", others)
		}
	}
}

func (b *backupReader) load(ctx context.Context, tx pgx.Tx, kept []string) error {
	var clearing string
	if err := tx.QueryRow(ctx, clearSchema, kept).Scan(&clearing); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, bulkSettings+clearing+strings.Join(b.scripts, "\n;\n")); err != nil {
		return fmt.Errorf("create the backup's schema: %w", err)
	}
	resume, err := suspendRules(ctx, tx)
	if err != nil {
		return err
	}
	err = b.eachTable(func(table backupTable, rows io.Reader) error {
		// A migration may have put rows there.
		if _, err := tx.Exec(ctx, "TRUNCATE "+quoted(table.Name)); err != nil {
			return err
		}
		_, err := tx.Conn().PgConn().CopyFrom(ctx, rows, table.copyStatement("FROM STDIN"))
		return err
	})
	if err != nil {
		return err
	}
	for name, value := range b.Sequences {
		if _, err := tx.Exec(ctx, "SELECT setval($1::text::regclass, $2)", quoted(name), value); err != nil {
			return err
		}
	}
	_, err = tx.Exec(ctx, resume+"; ANALYZE")
	return err
}

// suspendRules turns off triggers and foreign keys, in a way that needs no superuser, and returns the SQL that brings them back.
func suspendRules(ctx context.Context, tx pgx.Tx) (resume string, err error) {
	var suspend string
	err = tx.QueryRow(ctx, `WITH own AS (
			SELECT oid::regclass AS name FROM pg_class
			WHERE relnamespace = quote_ident(current_schema())::regnamespace AND relkind = 'r' AND pg_has_role(relowner, 'USAGE')
		), rules AS (
			SELECT name, 'DISABLE TRIGGER USER' AS suspend, 'ENABLE TRIGGER USER' AS resume FROM own
			UNION ALL
			SELECT name, format('DROP CONSTRAINT %I', conname), format('ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(c.oid))
			FROM own JOIN pg_constraint c ON conrelid = name AND contype = 'f'
		)
		SELECT string_agg(format('ALTER TABLE %s %s', name, suspend), ';'), string_agg(format('ALTER TABLE %s %s', name, resume), ';') FROM rules`,
	).Scan(&suspend, &resume)
	if err == nil {
		_, err = tx.Exec(ctx, suspend)
	}
	return resume, err
}
