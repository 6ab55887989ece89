package operations

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gavel/store"
)

const (
	// Tasks hold programs and their output, so their batches are smaller.
	rowBatch, taskBatch = 1000, 100
	deliveryDays        = 30
)

// Retention says how long things are kept that have no expiry of their own.
type Retention struct{ Runs, Events, IdempotencyKeys time.Duration }

// Sweep deletes all that is due, a batch to a transaction.
func (s *Service) Sweep(ctx context.Context, keep Retention) error {
	db, now := s.store, time.Now()
	return errors.Join(
		s.drain(ctx, "tasks", taskBatch, db.DeleteExpiredTasks),
		s.drain(ctx, "runs", taskBatch, func(ctx context.Context, limit int) (int64, error) {
			return db.DeleteOldRuns(ctx, store.DeleteOldRunsParams{Before: now.Add(-keep.Runs), RowLimit: limit})
		}),
		s.drain(ctx, "events", rowBatch, func(ctx context.Context, limit int) (int64, error) {
			return db.DeleteOldEvents(ctx, store.DeleteOldEventsParams{Before: now.Add(-keep.Events), RowLimit: limit})
		}),
		s.drain(ctx, "idempotency keys", rowBatch, func(ctx context.Context, limit int) (int64, error) {
			return db.DeleteOldIdempotencyKeys(ctx, store.DeleteOldIdempotencyKeysParams{Before: now.Add(-keep.IdempotencyKeys), RowLimit: limit})
		}),
		s.drain(ctx, "deliveries", rowBatch, func(ctx context.Context, limit int) (int64, error) {
			return db.DeleteOldDeliveries(ctx, store.DeleteOldDeliveriesParams{Days: deliveryDays, RowLimit: limit})
		}),
		s.drain(ctx, "sessions", rowBatch, db.DeleteExpiredSessions),
		s.drain(ctx, "links", rowBatch, db.DeleteExpiredLinks),
		s.drain(ctx, "form receipts", rowBatch, db.DeleteExpiredFormReceipts),
		s.drain(ctx, "webhooks' earlier secrets", rowBatch, db.DeleteExpiredWebhookSecrets),
		s.drain(ctx, "counts of guesses", rowBatch, db.DeleteFullAllowances),
		s.drain(ctx, "workers", rowBatch, db.ForgetOldWorkers),
	)
}

func (s *Service) drain(ctx context.Context, what string, batch int, remove func(context.Context, int) (int64, error)) error {
	for {
		start := time.Now()
		deleted, err := remove(ctx, batch)
		if err != nil {
			return fmt.Errorf("%s: %w", what, err)
		}
		if deleted > 0 {
			s.logger.DebugContext(ctx, "deleted old rows", "of", what, "rows", deleted)
		}
		if deleted < int64(batch) {
			return nil
		}
		// Resting as long as it worked leaves the database to requests.
		select {
		case <-time.After(time.Since(start)):
		case <-ctx.Done():
		}
	}
}
