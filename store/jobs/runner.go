package jobs

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"
)

const (
	concurrency = 6 // which leaves most of the pool's connections to requests
	// Notifications wake a server. Polling finds snoozed jobs that have come due.
	pollInterval  = 250 * time.Millisecond
	fetchCooldown = 10 * time.Millisecond
	// After timeout a job is cancelled, and one whose server has died goes to another.
	timeout     = time.Minute
	stopTimeout = 2 * time.Second
	batch       = 10_000 // the most that River lists or deletes at once
)

// Runner does jobs on one server.
type Runner struct {
	pool   *pgxpool.Pool
	client *river.Client[pgx.Tx]
}

// NewRunner returns a runner that has not started.
func NewRunner(pool *pgxpool.Pool, handlers map[Kind]Handler, logger *slog.Logger) (*Runner, error) {
	config := &river.Config{
		Workers:                     river.NewWorkers(),
		Queues:                      map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: concurrency}},
		FetchCooldown:               fetchCooldown,
		FetchPollInterval:           pollInterval,
		JobTimeout:                  timeout,
		RescueStuckJobsAfter:        timeout,
		SoftStopTimeout:             stopTimeout,
		CompletedJobRetentionPeriod: time.Minute,
		Logger:                      slog.New(warningsOnly{logger.Handler()}),
	}
	for kind, handler := range handlers {
		river.AddWorkerArgs(config.Workers, args{kind: kind}, worker{handler: handler, logger: logger})
		if handler.Every > 0 {
			next := func() (river.JobArgs, *river.InsertOpts) { return args{kind: kind}, &river.InsertOpts{MaxAttempts: 1} }
			config.PeriodicJobs = append(config.PeriodicJobs, river.NewPeriodicJob(schedule{time.Now().Add(time.Minute), handler.Every}, next, nil))
		}
	}
	client, err := river.NewClient(riverpgxv5.New(pool), config)
	return &Runner{pool, client}, err
}

// Start takes jobs until Stop. A call after one that succeeded does nothing.
func (r *Runner) Start(ctx context.Context) error { return r.client.Start(context.WithoutCancel(ctx)) }

// Stop gives the jobs under way a moment to end, and leaves the rest to other servers.
func (r *Runner) Stop(ctx context.Context) error { return r.client.Stop(context.WithoutCancel(ctx)) }

// Ensure inserts those of the jobs that are not waiting already. One that is running may be on a server that has died.
func (r *Runner) Ensure(ctx context.Context, jobs []Job) error {
	waiting := map[Job]bool{}
	params := river.NewJobListParams().States(rivertype.JobStateAvailable, rivertype.JobStateScheduled).First(batch)
	for more := len(jobs) > 0; more; {
		page, err := r.client.JobList(ctx, params)
		if err != nil {
			return err
		}
		for _, row := range page.Jobs {
			var stored args
			if json.Unmarshal(row.EncodedArgs, &stored) == nil {
				waiting[Job{Kind(row.Kind), stored.Subject}] = true
			}
		}
		if more = len(page.Jobs) == batch; more {
			params = params.After(page.LastCursor)
		}
	}
	missing := slices.DeleteFunc(jobs, func(job Job) bool { return waiting[job] })
	return pgx.BeginFunc(ctx, r.pool, func(tx pgx.Tx) error { return Insert(ctx, tx, missing...) })
}

type worker struct {
	river.WorkerDefaults[args]
	handler Handler
	logger  *slog.Logger
}

func (w worker) Timeout(*river.Job[args]) time.Duration { return cmp.Or(w.handler.Every, timeout) }

func (w worker) Work(ctx context.Context, job *river.Job[args]) error {
	err := w.handler.Do(ctx, job.Args.Subject)
	if _, snoozed := errors.AsType[*river.JobSnoozeError](err); err != nil && !snoozed && !errors.Is(err, context.Canceled) {
		w.logger.WarnContext(ctx, "a background job failed", "kind", job.Kind, "subject", job.Args.Subject, "attempt", job.Attempt, "error", err)
	}
	return err
}

// schedule starts soon, so that a server which is restarted often still gets to the rare jobs.
type schedule struct {
	first time.Time
	every time.Duration
}

func (s schedule) Next(now time.Time) time.Time {
	if now.Before(s.first) {
		return s.first
	}
	return now.Add(s.every)
}

// warningsOnly drops River's running commentary.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
