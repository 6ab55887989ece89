package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"gavel/judge"
	"gavel/judge/languages"
)

const (
	releaseTimeout = 5 * time.Second // bounds a shutdown while the database is away
	callTimeout    = time.Minute     // or a dead connection would hold a job while heartbeats renew its lease
)

// taskKinds holds the kinds of task. Each returns a result to be stored as JSON; an error is a failed attempt.
var taskKinds = map[string]func(context.Context, *assignment) (any, error){
	RunKind: runTask,
}

// assignment is a claimed job with the means to carry it out.
type assignment struct {
	Job
	version  *Version // nil for a task that belongs to no problem
	machine  Machine
	progress *reporter
}

// attempt carries a job out, or hands it back.
func (w *Worker) attempt(ctx context.Context, ticket Ticket, job Job) {
	switch err := w.carryOut(ctx, ticket, job); {
	case err == nil:
	case errors.Is(err, ErrLost) || errors.Is(context.Cause(ctx), ErrLost):
		w.config.Logger.Debug("a job has passed to another attempt", "ticket", ticket)
	case ctx.Err() != nil || errors.Is(err, errPreempted):
		w.release(ctx, ticket, nil)
	case errors.Is(err, languages.ErrCacheFull):
		w.config.Logger.Error("a job waits for room on the disk", "ticket", ticket, "error", err)
		pause(ctx, w.interval())
		w.release(ctx, ticket, nil)
	default:
		w.config.Logger.Error("an attempt at a job failed", "ticket", ticket, "error", err)
		w.release(ctx, ticket, err)
	}
}

func (w *Worker) release(ctx context.Context, ticket Ticket, fault error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), releaseTimeout)
	defer cancel()
	err := persist(ctx, func(ctx context.Context) error { return w.queue.Release(ctx, ticket, fault) })
	if err != nil && !errors.Is(err, ErrLost) {
		w.config.Logger.Warn("cannot hand a job back; it returns when its lease runs out", "error", err)
	}
}

func (w *Worker) carryOut(ctx context.Context, ticket Ticket, job Job) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	a := &assignment{Job: job, machine: w.config.Machine}
	if a.Version != (VersionID{}) {
		err := persist(ctx, func(ctx context.Context) (err error) {
			a.version, err = w.versions.get(ctx, a.Version)
			return err
		})
		if err != nil {
			return err
		}
	}
	a.progress = newReporter(func(progress Progress) {
		// Cancelling a query would cost its connection. A report that fails is made good by the next.
		reporting, cancel := context.WithTimeout(context.WithoutCancel(ctx), w.config.Lease)
		defer cancel()
		_ = w.queue.Report(reporting, ticket, progress)
	})
	defer a.progress.stop()

	if a.Kind == "" {
		task := judge.Task{Tests: a.version.Tests}
		if err := json.Unmarshal(a.Request, &task.Code); err != nil {
			return err
		}
		outcome, err := a.judge(ctx, task)
		if err != nil {
			return err
		}
		return persist(ctx, func(ctx context.Context) error { return w.queue.FinishJudging(ctx, ticket, a.version, outcome) })
	}
	result, err := w.runTask(ctx, ticket, a)
	if err != nil {
		return err
	}
	return persist(ctx, func(ctx context.Context) error { return w.queue.FinishTask(ctx, ticket, result) })
}

func (a *assignment) task(ctx context.Context) ([]byte, error) {
	carryOut, ok := taskKinds[a.Kind]
	if !ok {
		return nil, fmt.Errorf("this worker knows no task %q: upgrade it", a.Kind)
	}
	result, err := carryOut(ctx, a)
	if err != nil {
		return nil, err
	}
	return json.Marshal(result)
}

// judge runs a program in the job's language against the job's problem, and reports each test.
func (a *assignment) judge(ctx context.Context, task judge.Task) (judge.Outcome, error) {
	task.Problem, task.Language = a.version.Problem, a.Language
	task.Progress = func(test judge.TestOutcome) { a.progress.addTest(test, task.Tests) }
	a.progress.update(func(p *Progress) { *p = Progress{Total: len(task.Tests)} })
	outcome, err := a.machine.Judge(ctx, task)
	if err == nil && outcome.Verdict == judge.JudgeError {
		err = errors.New("the judge failed without saying why")
	}
	return outcome, err
}

// persist repeats a call for as long as the queue is away, so that an outage costs no attempt.
func persist(ctx context.Context, call func(context.Context) error) error {
	for {
		bounded, cancel := context.WithTimeout(ctx, callTimeout)
		err := call(bounded)
		cancel()
		if !errors.Is(err, ErrUnavailable) || !pause(ctx, retryDelay) {
			return err
		}
	}
}
