package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"gavel/migrations"
	"gavel/store/jobs"
)

// Migrate brings the schema and the workers' rights up to date. Servers that start together take turns.
// It refuses a database that a newer Gavel has migrated. Under the workers' role it only checks the schema.
func (s *Store) Migrate(ctx context.Context) error { return blamePooler(s.migrate(ctx)) }

func (s *Store) migrate(ctx context.Context) error {
	role, err := s.WorkerRole(ctx)
	if err != nil {
		return err
	}
	if !role.inUse {
		if _, _, err := s.Inspect(ctx); err != nil {
			return err
		}
		if err := s.migrateTables(ctx); err != nil {
			return fmt.Errorf("migrate the database: %w", err)
		}
	}
	stored, known, err := s.schemaVersions(ctx)
	switch {
	case err != nil:
		return err
	case stored < known:
		return fmt.Errorf("the database has schema %d and this Gavel needs %d: upgrade and start the server first", stored, known)
	case role.inUse:
		return nil
	}
	if err := s.migrateJobs(ctx); err != nil {
		return fmt.Errorf("migrate the tables of jobs: %w", err)
	}
	return s.refreshWorkerGrants(ctx)
}

func migrationLocker() (lock.SessionLocker, error) {
	const retrySeconds, retries = 1, 600
	return lock.NewPostgresSessionLocker(lock.WithLockTimeout(retrySeconds, retries))
}

func (s *Store) migrateTables(ctx context.Context) error {
	locker, err := migrationLocker()
	if err != nil {
		return err
	}
	// Connections of its own, so that the lock cannot starve a small pool.
	db := stdlib.OpenDB(*s.pool.Config().ConnConfig)
	defer func() { _ = db.Close() }()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.FS, goose.WithSessionLocker(locker))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// migrateJobs takes the lock itself, because River's migrator has none.
func (s *Store) migrateJobs(ctx context.Context) error {
	locker, err := migrationLocker()
	if err != nil {
		return err
	}
	db := stdlib.OpenDB(*s.pool.Config().ConnConfig)
	defer func() { _ = db.Close() }()
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	if err := locker.SessionLock(ctx, conn); err != nil {
		return err
	}
	return errors.Join(jobs.Migrate(ctx, s.pool), locker.SessionUnlock(ctx, conn))
}
