// Package queue is the workers' side of the queue of judgings and tasks.
package queue

import (
	"log/slog"

	"gavel/judge/worker"
	"gavel/store"
)

// New returns the queue for worker.Start.
func New(db *store.Store, logger *slog.Logger) worker.Queue { return db.Queue(logger) }
