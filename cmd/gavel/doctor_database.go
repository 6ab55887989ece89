package main

import (
	"context"
	"errors"
	"fmt"

	"gavel/store"
	"gavel/store/postgres"
)

// examineDatabase neither starts the private Postgres nor migrates anything.
func (c doctorCommand) examineDatabase(ctx context.Context, d *diagnosis) {
	describe, remedy := c.describePrivate, ""
	if c.Database.DatabaseURL != "" {
		remedy = "Remedy: check DATABASE_URL or --database-url, and that its Postgres runs and lets this machine in."
		describe = func(ctx context.Context) (string, error) {
			return describeRunning(ctx, c.Database.DatabaseURL, "named by DATABASE_URL or --database-url")
		}
	}
	if text, err := describe(ctx); err != nil {
		d.add(markFailed, "database", err.Error(), remedy)
	} else {
		d.add(markOK, "database", text)
	}
}

func (c doctorCommand) describePrivate(ctx context.Context) (string, error) {
	dir := c.Database.DataDir
	if dir == "" {
		return "", errors.New("name a folder for the data with --data-dir, or a Postgres with DATABASE_URL")
	}
	url, err := postgres.RunningURL(ctx, dir)
	if err == nil {
		return describeRunning(ctx, url, "private, running in "+dir)
	}
	if !errors.Is(err, postgres.ErrNotRunning) {
		return "", err
	}
	version, err := postgres.Inspect(ctx, dir)
	if !postgres.HasData(dir) {
		return fmt.Sprintf("Postgres %d, private: gavel serve will create its data in %s", version, dir), err
	}
	return fmt.Sprintf("Postgres %d, private, stopped: gavel serve will start it on the data in %s", version, dir), err
}

func describeRunning(ctx context.Context, url, where string) (string, error) {
	db, err := store.Open(ctx, url)
	if err != nil {
		return "", err
	}
	defer db.Close()
	version, pending, err := db.Inspect(ctx)
	text := fmt.Sprintf("Postgres %s, %s", version, where)
	if pending > 0 {
		text += fmt.Sprintf("\nMigrations that the next gavel serve will apply: %d", pending)
	}
	return text, err
}
