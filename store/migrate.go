package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"gavel/migrations"
)

// Migrate brings the schema up to date. Servers that start together take turns.
// It refuses a database that a newer Gavel has migrated.
func (s *Store) Migrate(ctx context.Context) error {
	const retrySeconds, retries = 1, 600
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(retrySeconds, retries))
	if err != nil {
		return fmt.Errorf("prepare the migration lock: %w", err)
	}
	// Connections of its own, so that the lock cannot starve a small pool.
	db := stdlib.OpenDB(*s.pool.Config().ConnConfig)
	defer func() { _ = db.Close() }()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.FS, goose.WithSessionLocker(locker))
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read the schema version: %w", err)
	}
	if stored > known {
		return fmt.Errorf("the database has schema %d but this Gavel knows only up to %d: run a newer Gavel", stored, known)
	}
	if err := s.migrateRiver(ctx, db, locker); err != nil {
		return fmt.Errorf("migrate the queue: %w", err)
	}
	return nil
}

// migrateRiver takes the lock itself, because River's migrator has none.
func (s *Store) migrateRiver(ctx context.Context, db *sql.DB, locker lock.SessionLocker) error {
	migrator, err := rivermigrate.New(riverpgxv5.New(s.pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	if err := locker.SessionLock(ctx, conn); err != nil {
		return err
	}
	_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	return errors.Join(err, locker.SessionUnlock(ctx, conn))
}
