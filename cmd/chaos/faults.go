//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"

	"gavel/cmd/internal/rig"
)

// A fault breaks something for about the length of its blow, and then mends it.
type fault struct {
	name   string
	strike func(*site, context.Context, blow) error
}

// blow is what the seed decides of a fault.
type blow struct {
	victim int // 0 or 1
	length time.Duration
	landed func() // lets the submissions go that are meant to meet the fault
}

func (b blow) linger(ctx context.Context) error {
	b.landed()
	return pause(ctx, b.length)
}

var faults = []fault{
	{"kill a worker", (*site).killWorker},
	{"kill a server", (*site).killServer},
	{"kill Postgres", (*site).killPostgres},
	{"freeze a worker", (*site).freezeWorker},
	{"drop database connections", (*site).dropDatabaseLinks},
	{"drop client connections", (*site).dropClientLinks},
	{"fill the workers' disk", (*site).fillWorkerDisk},
	{"start workers on a full disk", (*site).startOnFullDisk},
	{"fill the database's disk", (*site).fillDatabaseDisk},
}

// spareLastAttempts keeps the run within Gavel's promise, which is judge_error at the third lost attempt.
func (s *site) spareLastAttempts(ctx context.Context) error {
	const none = "SELECT NOT EXISTS (SELECT FROM work JOIN judgings USING (id) WHERE failures >= 2)"
	var safe bool
	if s.db.QueryRow(ctx, none).Scan(&safe) == nil && !safe {
		s.spared++
	}
	return s.await(ctx, none)
}

func (s *site) kill(ctx context.Context, workers ...*rig.Process) error {
	err := s.spareLastAttempts(ctx)
	for _, worker := range workers {
		s.noteCgroups(worker)
		err = errors.Join(err, worker.Kill())
	}
	return err
}

func (s *site) killWorker(ctx context.Context, b blow) error {
	worker := s.workers[b.victim]
	return errors.Join(s.kill(ctx, worker), b.linger(ctx), worker.Restart(ctx))
}

func (s *site) killServer(ctx context.Context, b blow) error {
	server := s.servers[b.victim]
	return errors.Join(server.Kill(), b.linger(ctx), server.Restart(ctx))
}

// killPostgres kills all its processes at once, or the others would finish their statements.
func (s *site) killPostgres(ctx context.Context, b blow) error {
	pid, err := s.rig.PostgresPID()
	if err == nil {
		err = syscall.Kill(pid, syscall.SIGSTOP) // so that it neither forks nor reaps
	}
	if err != nil {
		return err
	}
	for _, child := range childrenOf(pid) {
		_ = syscall.Kill(child, syscall.SIGKILL) // It may have ended.
	}
	return errors.Join(syscall.Kill(pid, syscall.SIGKILL), b.linger(ctx), s.revivePostgres(ctx))
}

// revivePostgres returns once it answers. It may be recovering by itself, or about to give up.
func (s *site) revivePostgres(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, s.Patience)
	defer cancel()
	for s.db.Reset(); s.db.Ping(ctx) != nil; {
		if err := errors.Join(s.rig.StartPostgres(ctx), pause(ctx, pollInterval)); err != nil {
			return err
		}
	}
	return nil
}

// freezeWorker thaws it only when the other worker has taken over all that it held.
func (s *site) freezeWorker(ctx context.Context, b blow) error {
	worker := s.workers[b.victim]
	if err := errors.Join(s.spareLastAttempts(ctx), worker.Signal(syscall.SIGSTOP)); err != nil {
		return err
	}
	b.landed()
	err := errors.Join(pause(ctx, s.Lease+pollInterval), s.await(ctx, "SELECT NOT EXISTS (SELECT FROM work WHERE lease_until < now())"))
	if err != nil {
		err = fmt.Errorf("its work was not taken over: %w", err)
	}
	return errors.Join(err, worker.Signal(syscall.SIGCONT))
}

func (s *site) dropDatabaseLinks(ctx context.Context, b blow) error {
	return errors.Join(s.spareLastAttempts(ctx), loseAnswers(ctx, s.databaseLinks, b))
}

func (s *site) dropClientLinks(ctx context.Context, b blow) error {
	return loseAnswers(ctx, s.clientLinks, b)
}

// loseAnswers drops connections after their requests have taken effect, which no sender can know.
func loseAnswers(ctx context.Context, links []*proxy, b blow) (err error) {
	b.landed()
	const times = 4
	for range times {
		for _, link := range links {
			link.deaf.Store(true)
		}
		err = errors.Join(err, pause(ctx, b.length/times/2))
		for _, link := range links {
			link.drop()
		}
		err = errors.Join(err, pause(ctx, b.length/times/2))
	}
	return err
}

// fillWorkerDisk makes room only when all that came meanwhile has been judged.
func (s *site) fillWorkerDisk(ctx context.Context, b blow) error {
	return s.workerDisk.whileFull(ctx, func() error {
		return errors.Join(b.linger(ctx), s.await(ctx, "SELECT NOT EXISTS (SELECT FROM work JOIN judgings USING (id))"))
	})
}

// startOnFullDisk leaves no worker that could prepare its languages when it started.
func (s *site) startOnFullDisk(ctx context.Context, b blow) error {
	if err := errors.Join(s.kill(ctx, s.workers...), os.RemoveAll(s.workerDisk.path("cache"))); err != nil {
		return err
	}
	err := s.workerDisk.whileFull(ctx, func() (err error) {
		b.landed()
		for _, worker := range s.workers {
			err = errors.Join(err, worker.Restart(ctx))
		}
		return errors.Join(err, s.await(ctx, bothWorkers+`NOT status @? '$.languages[*].preparing'`))
	})
	if err == nil {
		if err = s.await(ctx, bothWorkers+`NOT status @? '$.languages[*] ? (!exists(@.ready))'`); err != nil {
			err = fmt.Errorf("their languages did not return: %w", err)
		}
	}
	return err
}

// bothWorkers begins a query on whether something holds of the two newest workers.
const bothWorkers = "SELECT count(*) = 2 FROM (SELECT status FROM workers ORDER BY id DESC LIMIT 2) newest WHERE "

// fillDatabaseDisk first keeps tables from growing, and then has Postgres need more room for its log, which crashes it.
func (s *site) fillDatabaseDisk(ctx context.Context, b blow) error {
	err := s.databaseDisk.whileFull(ctx, func() error {
		err := b.linger(ctx)
		const spareSegments = 10 // more than a run leaves to be reused
		for range spareSegments {
			if _, refusal := s.db.Exec(ctx, "SELECT pg_current_xact_id(), pg_switch_wal()"); refusal != nil {
				break
			}
		}
		return err
	})
	return errors.Join(err, s.revivePostgres(ctx))
}
