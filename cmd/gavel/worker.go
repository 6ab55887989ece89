package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store/queue"
)

type judgingFlags struct {
	Workers   int           `default:"${cores}" placeholder:"N" help:"How many programs are judged at once (one per core: ${default})."`
	CacheDir  string        `placeholder:"DIR" help:"Folder for the toolchains' caches (in the user's cache folder)."`
	Languages []string      `placeholder:"ID" help:"Judge only these languages (all that work here)."`
	Lease     time.Duration `default:"15s" placeholder:"TIME" help:"How long a worker may be silent before its jobs go to another (${default})."`

	Added languageDirFlag `embed:""`
}

func (f judgingFlags) validate() error {
	const maxWorkers = 1024
	if f.Workers < 0 || f.Workers > maxWorkers {
		return fmt.Errorf("--workers must be from 0 to %d", maxWorkers)
	}
	if f.Lease < time.Second {
		return errors.New("--lease must be at least 1s")
	}
	var known []string
	for _, language := range judge.Languages() {
		known = append(known, language.ID)
	}
	for _, id := range f.Languages {
		if !slices.Contains(known, id) {
			return fmt.Errorf("--languages: %q is not one of %s", id, strings.Join(known, ", "))
		}
	}
	return nil
}

// judging is a machine, or the reason why there is none.
type judging struct {
	config  worker.Config
	machine *judge.Machine
}

func (f judgingFlags) open(ctx context.Context, logger *slog.Logger) (judging, error) {
	j := judging{config: worker.Config{Slots: f.Workers, Lease: f.Lease, Logger: logger}}
	if f.Workers == 0 {
		return j, nil
	}
	machine, err := judge.OpenMachine(ctx, judge.MachineConfig{CacheDir: f.CacheDir, Languages: f.Languages, Slots: f.Workers, Logger: logger})
	if off, ok := errors.AsType[*judge.NoSandboxError](err); ok {
		j.config.NoSandbox = off
		return j, nil
	}
	j.config.Machine, j.machine = machine, machine
	return j, err
}

func (j judging) close() error {
	if j.machine == nil {
		return nil
	}
	return j.machine.Close()
}

// during runs a worker beside work. It starts to drain when ctx ends, at the same time as work does.
func (j judging) during(ctx context.Context, db *database, work func() error) error {
	if j.config.Slots == 0 {
		return work()
	}
	w, err := worker.Start(ctx, queue.New(db.store, j.config.Logger), j.config)
	if err != nil {
		return err
	}
	defer w.Stop()
	context.AfterFunc(ctx, w.Stop)
	return work()
}

func (j judging) describe() string {
	if off := j.config.NoSandbox; off != nil {
		return fmt.Sprintf("Code judging is off on this machine: %s\nRemedy: %s", off.Reason, off.Remedy)
	}
	if j.machine == nil {
		return "It judges no code itself: start gavel worker for that."
	}
	mode, weaker := j.machine.Sandbox()
	text := fmt.Sprintf("It judges code %d at a time (sandbox: %s).", j.config.Slots, mode)
	if len(weaker) > 0 {
		text += " Some guards are weaker here: see gavel doctor."
	}
	return text
}

type workerCommand struct {
	Database databaseFlags `embed:""`
	Judging  judgingFlags  `embed:""`
	Log      logFlags      `embed:""`
}

func (workerCommand) Help() string {
	return "It needs only the server's Postgres, and takes only jobs in languages that work on this machine. " +
		"Without a URL it joins the private Postgres of a gavel serve that is running here."
}

func (c workerCommand) Run() error { return runUntilInterrupted(c.work) }

func (c workerCommand) work(ctx context.Context) (err error) {
	if c.Judging.Workers < 1 {
		return errors.New("--workers must be at least 1")
	}
	if err := c.Judging.validate(); err != nil {
		return err
	}
	db, err := migrated(ctx, c.Database.attach)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.close()) }()
	judging, err := c.Judging.open(ctx, c.Log.logger())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, judging.close()) }()
	if off := judging.config.NoSandbox; off != nil {
		return off
	}
	return judging.during(ctx, db, func() error {
		fmt.Printf("The worker is running. %s\nCtrl-C stops it.\n", judging.describe())
		<-ctx.Done()
		return nil
	})
}
