package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"gavel/store"
	"gavel/store/postgres"
)

type databaseFlags struct {
	DataDir     string `default:"${data_dir}" placeholder:"DIR" help:"Folder of the private Postgres and the secret key (${default})."`
	DatabaseURL string `env:"GAVEL_DATABASE_URL,DATABASE_URL" placeholder:"URL" help:"Use this Postgres and start no private one."`
}

// defaultDataDir is empty if the user has no home.
func defaultDataDir() string {
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "gavel")
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return filepath.Join(home, ".local", "share", "gavel")
}

// database is a store, with the private Postgres behind it if this process started one.
type database struct {
	store   *store.Store
	url     string
	private *postgres.Server
}

// open is start, with the schema brought up to date.
func (f databaseFlags) open(ctx context.Context) (*database, error) { return migrated(ctx, f.start) }

// join is share, with the schema brought up to date.
func (f databaseFlags) join(ctx context.Context) (*database, error) { return migrated(ctx, f.share) }

func migrated(ctx context.Context, reach func(context.Context) (*database, error)) (*database, error) {
	db, err := reach(ctx)
	if err != nil {
		return nil, err
	}
	if err := db.store.Migrate(ctx); err != nil {
		return nil, errors.Join(err, db.close())
	}
	return db, nil
}

// start uses the outside Postgres if one is named, and never falls back from it.
func (f databaseFlags) start(ctx context.Context) (*database, error) {
	if f.DatabaseURL != "" {
		db, err := connect(ctx, f.DatabaseURL)
		if err != nil {
			return nil, fmt.Errorf("the Postgres named by DATABASE_URL or --database-url: %w", err)
		}
		return db, nil
	}
	if f.DataDir == "" {
		return nil, errors.New("name a folder for the data with --data-dir, or a Postgres with DATABASE_URL")
	}
	private, err := postgres.Start(ctx, f.DataDir)
	if err != nil {
		return nil, err
	}
	db, err := connect(ctx, private.URL())
	if err != nil {
		return nil, errors.Join(err, private.Stop())
	}
	db.private = private
	return db, nil
}

// share is start for commands that may run beside the server: they use its private Postgres.
func (f databaseFlags) share(ctx context.Context) (*database, error) {
	if f.DatabaseURL != "" || f.DataDir == "" {
		return f.start(ctx)
	}
	url, err := postgres.RunningURL(ctx, f.DataDir)
	switch {
	case err == nil:
		return connect(ctx, url)
	case !errors.Is(err, postgres.ErrNotRunning):
		return nil, err
	case !postgres.HasData(f.DataDir):
		// Creating it would turn a mistyped folder into an empty judge that seems to work.
		return nil, fmt.Errorf("there is no Gavel data in %s: give the server's --data-dir or DATABASE_URL, or run gavel serve first", f.DataDir)
	default:
		return f.start(ctx)
	}
}

// attach is share for a worker. It starts no private Postgres, whose lock would keep the server out.
func (f databaseFlags) attach(ctx context.Context) (*database, error) {
	if f.DatabaseURL != "" {
		return f.start(ctx)
	}
	url, err := postgres.RunningURL(ctx, f.DataDir)
	if errors.Is(err, postgres.ErrNotRunning) {
		return nil, fmt.Errorf("no Gavel is running on the data in %s: name the server's Postgres with --database-url or DATABASE_URL", f.DataDir)
	}
	if err != nil {
		return nil, err
	}
	return connect(ctx, url)
}

func connect(ctx context.Context, url string) (*database, error) {
	s, err := store.Open(ctx, url)
	if err != nil {
		return nil, err
	}
	return &database{store: s, url: url}, nil
}

func (d *database) close() error {
	d.store.Close()
	if d.private == nil {
		return nil
	}
	return d.private.Stop()
}

// whileUp ends work if the private Postgres ends. Nothing would restart it, so Gavel had better exit and be restarted.
func (d *database) whileUp(ctx context.Context, work func(context.Context) error) error {
	if d.private == nil {
		return work(ctx)
	}
	workCtx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		select {
		case <-d.private.Done():
			cancel()
		case <-workCtx.Done():
		}
	}()
	err := work(workCtx)
	if workCtx.Err() != nil && ctx.Err() == nil {
		return errors.Join(errors.New("the private Postgres ended while Gavel was running"), err)
	}
	return err
}
