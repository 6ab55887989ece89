package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"time"

	"gavel/judge/worker"
	"gavel/store"
)

const healthTimeout = 5 * time.Second

// healthCommand lets a container check itself without curl.
type healthCommand struct {
	Listen   string        `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Address that the server listens on (${default})."`
	Worker   bool          `env:"-" help:"Ask the database instead whether a worker of this machine is taking jobs."`
	Database databaseFlags `embed:""`
}

func (c healthCommand) Run() error {
	ctx, cancel := context.WithTimeout(context.Background(), healthTimeout)
	defer cancel()
	check := c.askServer
	if c.Worker {
		check = c.findWorker
	}
	if err := check(ctx); err != nil {
		return fmt.Errorf("not ready: %w", err)
	}
	_, err := fmt.Println("ready")
	return err
}

// findWorker goes by the heartbeat that keeps a worker's jobs its own, so a worker that hangs fails it.
func (c healthCommand) findWorker(ctx context.Context) (err error) {
	host, err := os.Hostname()
	if err != nil {
		return err
	}
	db, err := c.Database.attach(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.close()) }()
	workers, err := db.store.RecentWorkers(ctx)
	ready := slices.ContainsFunc(workers, func(w store.Worker) bool {
		return w.Live && w.Host == host && slices.ContainsFunc(w.Languages, func(l worker.Language) bool { return l.Ready })
	})
	if err == nil && !ready {
		return fmt.Errorf("no worker on %s is in touch with the database and has a language ready", host)
	}
	return err
}

func (c healthCommand) askServer(ctx context.Context) error {
	base, err := localURL(c.Listen)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, base+"/readyz", nil)
	if err != nil {
		return err
	}
	// A transport of its own ignores HTTP_PROXY.
	response, err := new(http.Transport).RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answers %s", request.URL, response.Status)
	}
	return nil
}
