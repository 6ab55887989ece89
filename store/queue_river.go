package store

import (
	"context"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"gavel/judge/worker"
)

const (
	riverQueue = "judge" // as in the SQL function offer_job
	// Notifications wake a worker. Polling covers a lost connection, and a slot that came free during a fetch.
	pollInterval = 250 * time.Millisecond
)

// riverArgs is empty in the database: the work table has the content.
type riverArgs struct{ kind string }

func (a riverArgs) Kind() string { return a.kind }

// Consume lets River hand out jobs. River neither fences an attempt nor recovers one within
// seconds, so to River every job succeeds, and the leases in the work table do the rest.
func (q queue) Consume(ctx context.Context, languages []string, slots int, work func(worker.Ticket)) error {
	workers := river.NewWorkers()
	for _, needed := range subsets(languages)[1:] {
		river.AddWorkerArgs(workers, riverArgs{jobKind(needed)}, riverWorker{work: work})
	}
	client, err := river.NewClient(riverpgxv5.New(q.store.pool), &river.Config{
		Queues:              map[string]river.QueueConfig{riverQueue: {MaxWorkers: slots}},
		Workers:             workers,
		FetchCooldown:       river.FetchCooldownMin,
		FetchPollInterval:   pollInterval,
		FetchOnlyKnownKinds: true,
		JobTimeout:          -1,
		// A leader would discard the jobs of languages that it lacks.
		LeaderElectionDisabled: true,
		Logger:                 slog.New(warningsOnly{q.logger.Handler()}),
	})
	if err != nil {
		return err
	}
	lasting := context.WithoutCancel(ctx)
	if err := client.Start(lasting); err != nil {
		return err
	}
	<-ctx.Done()
	return client.Stop(lasting)
}

type riverWorker struct {
	river.WorkerDefaults[riverArgs]
	work func(worker.Ticket)
}

func (w riverWorker) Work(_ context.Context, job *river.Job[riverArgs]) error {
	w.work(worker.Ticket(job.ID))
	return nil
}

// subsets starts with the empty one.
func subsets(items []string) [][]string {
	all := [][]string{nil}
	for _, item := range items {
		for _, subset := range all {
			all = append(all, append([]string{item}, subset...))
		}
	}
	return all
}

// warningsOnly drops River's running commentary.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
