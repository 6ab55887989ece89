//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sys/unix"

	"gavel/cmd/internal/rig"
)

const (
	pollInterval   = 25 * time.Millisecond
	workerDiskMB   = 96
	databaseDiskMB = 384
)

var loopback = endpoint{"tcp", "127.0.0.1:0"}

// site is all that is broken, and all that watches it.
type site struct {
	options
	began   time.Time
	closers []func() error

	rig              *rig.Rig
	db               *pgxpool.Pool // past the proxies
	workerDisk       disk          // holds the toolchains' cache and the temporary folder
	databaseDisk     disk
	servers, workers []*rig.Process
	databaseLinks    []*proxy // one for each server and worker
	clientLinks      []*proxy // one for each server

	receiver *receiver
	students []rig.Client
	sent     []*submission
	struck   map[string]int // by kind of fault
	spared   int            // how often a fault waited for a last attempt
	mounts   []string       // before any server or worker ran
	cgroups  []string       // that workers have made
}

func (s *site) say(format string, args ...any) {
	fmt.Printf("%6.1f s  %s\n", time.Since(s.began).Seconds(), fmt.Sprintf(format, args...))
}

func (s *site) atClose(closer func() error) { s.closers = append(s.closers, closer) }

func (s *site) close() (err error) {
	for _, closer := range slices.Backward(s.closers) {
		err = errors.Join(err, closer())
	}
	return err
}

func (s *site) open(ctx context.Context) error {
	// Orphans become this process's children, where they can be found.
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return err
	}
	for _, step := range []func(context.Context) error{s.mountDisks, s.startDatabase, s.startServers, s.startWorkers, s.enrol, s.writeProblem} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *site) mountDisks(context.Context) error {
	dir, err := os.MkdirTemp("", "gavel-chaos-")
	if err != nil {
		return err
	}
	s.atClose(func() error { return errors.Join(s.workerDisk.unmount(), s.databaseDisk.unmount(), os.RemoveAll(dir)) })
	if s.workerDisk, err = mountDisk(dir, "workers", workerDiskMB); err != nil {
		return err
	}
	if s.databaseDisk, err = mountDisk(dir, "database", databaseDiskMB); err != nil {
		return err
	}
	if s.mounts, err = mounts(); err != nil {
		return err
	}
	return os.Mkdir(s.workerDisk.path("tmp"), 0o700)
}

func (s *site) startDatabase(ctx context.Context) (err error) {
	s.rig, err = rig.Start(ctx, rig.Config{
		Binary: s.Binary, DataDir: s.databaseDisk.path("data"),
		Env: []string{"TMPDIR=" + s.workerDisk.path("tmp"), "GAVEL_CACHE_DIR=" + s.workerDisk.path("cache")},
	})
	if err != nil {
		return err
	}
	s.atClose(func() error { return errors.Join(s.keepLogs(), s.rig.Close()) })
	if s.db, err = pgxpool.New(ctx, s.rig.DatabaseURL); err != nil {
		return err
	}
	s.atClose(func() error { s.db.Close(); return nil })
	return nil
}

func (s *site) keepLogs() (err error) {
	if s.Logs == "" {
		return nil
	}
	for _, p := range slices.Concat(s.servers, s.workers) {
		err = errors.Join(err, os.WriteFile(filepath.Join(s.Logs, p.Name+".log"), []byte(p.Log()), 0o600))
	}
	return err
}

// linkDatabase returns the flag that leads through a new proxy. Postgres trusts whoever reaches it, so the proxy
// listens on a socket in the rig's private folder and not on a port.
func (s *site) linkDatabase(ctx context.Context) (flag string, err error) {
	address, err := url.Parse(s.rig.DatabaseURL)
	if err != nil {
		return "", err
	}
	query, port := address.Query(), fmt.Sprint(len(s.databaseLinks)+1)
	socket := func(dir, port string) endpoint { return endpoint{"unix", filepath.Join(dir, ".s.PGSQL."+port)} }
	link, err := startProxy(ctx, socket(s.rig.Dir, port), socket(query.Get("host"), query.Get("port")))
	if err != nil {
		return "", err
	}
	s.databaseLinks = append(s.databaseLinks, link)
	// It must outlast the processes, which the rig stops.
	s.closers = slices.Insert(s.closers, 0, link.close)
	query.Set("host", s.rig.Dir)
	query.Set("port", port)
	address.RawQuery = query.Encode()
	return "--database-url=" + address.String(), nil
}

func (s *site) startServers(ctx context.Context) error {
	for range 2 {
		database, err := s.linkDatabase(ctx)
		if err != nil {
			return err
		}
		server, err := s.rig.Serve(ctx, database, "--workers=0")
		if err != nil {
			return err
		}
		link, err := startProxy(ctx, loopback, endpoint{"tcp", strings.TrimPrefix(server.URL, "http://")})
		if err != nil {
			return err
		}
		s.atClose(link.close)
		s.servers, s.clientLinks = append(s.servers, server), append(s.clientLinks, link)
	}
	return nil
}

func (s *site) startWorkers(ctx context.Context) error {
	for range 2 {
		database, err := s.linkDatabase(ctx)
		if err != nil {
			return err
		}
		worker, err := s.rig.Work(ctx, database, "--workers=2", "--languages=python,c", "--lease="+s.Lease.String())
		if err != nil {
			return err
		}
		s.workers = append(s.workers, worker)
	}
	return s.admin().AwaitLanguages(ctx, "python", "c")
}

func (s *site) admin() rig.Client { return s.rig.Admin(s.servers[0].URL) }

// await polls a query until it gives true. The database may be away meanwhile.
func (s *site) await(ctx context.Context, query string) error {
	ctx, cancel := context.WithTimeout(ctx, s.Patience)
	defer cancel()
	for {
		var holds bool
		err := s.db.QueryRow(ctx, query).Scan(&holds)
		if holds {
			return nil
		}
		if ended := pause(ctx, pollInterval); ended != nil {
			return errors.Join(ended, err)
		}
	}
}

func pause(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
