package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const pollInterval = 10 * time.Millisecond

// ErrNotRunning means that no server answers for a data folder.
var ErrNotRunning = errors.New("no private Postgres is running")

// RunningURL returns the connection string of the server that another process has started in dir, or [ErrNotRunning].
func RunningURL(ctx context.Context, dir string) (string, error) {
	url, err := os.ReadFile(filepath.Join(dir, urlName))
	if errors.Is(err, fs.ErrNotExist) {
		return "", ErrNotRunning
	}
	if err != nil {
		return "", fmt.Errorf("read the data folder (as the user that runs Gavel?): %w", err)
	}
	// The file outlives a Gavel that was killed.
	if err := ping(ctx, string(url)); err != nil {
		return "", fmt.Errorf("%w: %w", ErrNotRunning, err)
	}
	return string(url), nil
}

// awaitReady sets no time limit of its own: recovery after a crash takes as long as it takes.
func (s *Server) awaitReady(ctx context.Context) error {
	for {
		err := ping(ctx, s.url)
		if err == nil {
			return nil
		}
		const startingUp = "57P03"
		if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.Code != startingUp {
			return fmt.Errorf("connect to the private Postgres: %w", err)
		}
		if _, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
			return fmt.Errorf("connect to the private Postgres (is a PG… variable set wrongly?): %w", err)
		}
		select {
		case <-s.exited:
			return fmt.Errorf("the private Postgres did not start\n%s", s.folder.logTail())
		case <-ctx.Done():
			return fmt.Errorf("wait for the private Postgres: %w", ctx.Err())
		case <-time.After(pollInterval):
		}
	}
}

func ping(ctx context.Context, url string) error {
	conn, err := pgconn.Connect(ctx, url)
	if err != nil {
		return err
	}
	return conn.Close(ctx)
}
