// Package queue is the workers' side of the queue of judgings and tasks, each of which is a row of the table work
// until it is done. It holds the lease of an attempt, and the fence that lets only the latest attempt write.
package queue

import (
	"context"
	"log/slog"
	"time"

	"gavel/judge/worker"
	"gavel/problems/filestore"
	"gavel/store"
)

type queue struct {
	store  *store.Store
	logger *slog.Logger
}

// New returns the queue for worker.Start.
func New(db *store.Store, logger *slog.Logger) worker.Queue { return &queue{store: db, logger: logger} }

func (q *queue) Files() filestore.Store { return q.store.Files() }

func (q *queue) Watch() (<-chan struct{}, func()) {
	hub := q.store.NewHub(q.logger)
	queued, _ := hub.Subscribe(store.QueueTopic)
	return queued, hub.Close
}

func (q *queue) Claim(ctx context.Context, ticket worker.Ticket, languages []string, lease time.Duration) (worker.Job, error) {
	row, err := q.store.ClaimWork(ctx, store.ClaimWorkParams{Ticket: ticket, Languages: languages, LeaseSeconds: lease.Seconds()})
	if store.IsNotFound(err) {
		return worker.Job{}, worker.ErrNoJob
	}
	return worker.Job{
		ID: row.ID, Kind: row.Kind, Language: row.Language, Request: row.Request, Last: row.Failures+1 >= maxAttempts,
		Version: worker.VersionID{Problem: row.ProblemID, Number: row.ProblemVersion},
	}, store.MarkOutage(err)
}

func (q *queue) MoreUrgentWaits(ctx context.Context, ticket worker.Ticket, languages []string) (bool, error) {
	return q.store.MoreUrgentWorkWaits(ctx, store.MoreUrgentWorkWaitsParams{Ticket: ticket, Languages: languages})
}

// fenced runs a transaction whose first statement finds its row of work by the ticket.
func (q *queue) fenced(ctx context.Context, write func(*store.Queries) error) error {
	err := q.store.InWorkerTx(ctx, write)
	if store.IsNotFound(err) {
		return worker.ErrLost
	}
	return store.MarkOutage(err)
}
