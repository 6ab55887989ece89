// Package rig runs a throwaway site as real processes on loopback, for benchmarks and fault runs.
package rig

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"

	"gavel/store/postgres"
)

// Config is optional in every field.
type Config struct {
	Binary  string   // the gavel command; built from the working directory's module if empty
	Env     []string // added to the environment of servers and workers
	DataDir string   // for Postgres; in the scratch folder if empty
}

// Rig is a scratch folder, a durable Postgres, and the processes started on it.
type Rig struct {
	Dir         string
	Binary      string
	DatabaseURL string

	config     Config
	adminToken string
	postgres   *postgres.Server

	mu        sync.Mutex
	processes []*Process
}

// Start returns a rig with an empty database, which the first server or worker migrates.
func Start(ctx context.Context, config Config) (*Rig, error) {
	dir, err := os.MkdirTemp("", "gavel-rig-")
	if err != nil {
		return nil, err
	}
	if config.DataDir == "" {
		config.DataDir = filepath.Join(dir, "data")
	}
	r := &Rig{Dir: dir, Binary: config.Binary, config: config, adminToken: rand.Text() + rand.Text()}
	if err = r.build(ctx); err == nil {
		err = r.StartPostgres(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	r.DatabaseURL = r.postgres.URL()
	return r, nil
}

func (r *Rig) build(ctx context.Context) error {
	if r.Binary != "" {
		return nil
	}
	r.Binary = filepath.Join(r.Dir, "gavel")
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", r.Binary, "gavel/cmd/gavel").CombinedOutput(); err != nil {
		return fmt.Errorf("build gavel: %w\n%s", err, output)
	}
	return nil
}

// Serve starts gavel serve on a free port, without a rate limit, and returns once it listens.
func (r *Rig) Serve(ctx context.Context, flags ...string) (*Process, error) {
	return r.launch(ctx, "serve", flags)
}

// Work starts gavel worker. Its languages may still be preparing: see [Client.AwaitLanguages].
func (r *Rig) Work(ctx context.Context, flags ...string) (*Process, error) {
	return r.launch(ctx, "worker", flags)
}

func (r *Rig) launch(ctx context.Context, command string, flags []string) (*Process, error) {
	r.mu.Lock()
	p := &Process{rig: r, Name: fmt.Sprintf("%s-%d", command, len(r.processes)+1), args: append([]string{command}, flags...)}
	r.processes = append(r.processes, p)
	r.mu.Unlock()
	return p, p.Restart(ctx)
}

// Admin returns an administrator's client of the server at url.
func (r *Rig) Admin(url string) Client { return Client{URL: url, Token: r.adminToken} }

// Close stops everything that the rig started, and removes its folder.
func (r *Rig) Close() (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range slices.Backward(r.processes) {
		err = errors.Join(err, p.Stop())
	}
	if r.postgres != nil {
		err = errors.Join(err, r.postgres.Stop())
	}
	return errors.Join(err, os.RemoveAll(r.Dir))
}
