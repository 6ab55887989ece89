package queue

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
)

const maxAttempts = 3

var errWorkerLost = errors.New("the worker stopped answering")

func (q *queue) Heartbeat(ctx context.Context, status worker.Status, tickets []worker.Ticket, lease time.Duration) (kept []worker.Ticket, err error) {
	if len(tickets) > 0 {
		if kept, err = q.store.RenewLeases(ctx, store.RenewLeasesParams{Tickets: tickets, LeaseSeconds: lease.Seconds()}); err != nil {
			return nil, store.MarkOutage(err)
		}
	}
	return kept, store.MarkOutage(q.store.AnnounceWorker(ctx, status, lease))
}

func (q *queue) Release(ctx context.Context, ticket worker.Ticket, fault error) error {
	return q.fenced(ctx, func(tx *store.Queries) error {
		work, err := tx.LockWork(ctx, ticket)
		if err != nil {
			return err
		}
		return endAttempt(ctx, tx, work.ID, work.Failures, fault)
	})
}

func (q *queue) Recover(ctx context.Context) (int, error) {
	var lost []store.LockLostWorkRow
	err := q.store.InWorkerTx(ctx, func(tx *store.Queries) (err error) {
		lost, err = tx.LockLostWork(ctx)
		for i := 0; i < len(lost) && err == nil; i++ {
			err = endAttempt(ctx, tx, lost[i].ID, lost[i].Failures, errWorkerLost)
		}
		return err
	})
	if err != nil {
		return 0, store.MarkOutage(err)
	}
	return len(lost), nil
}

// endAttempt puts locked work back in its round, or gives it up at its third fault.
// A fault of the problem's own programs is given up at once: another attempt would meet it again, and hold others up.
func endAttempt(ctx context.Context, tx *store.Queries, id uuid.UUID, failures int, fault error) error {
	if fault != nil {
		_, byAuthor := errors.AsType[*judge.AuthorError](fault)
		if failures++; failures >= maxAttempts || byAuthor {
			return tx.GiveUpWork(ctx, id, storable(fault.Error()))
		}
	}
	return tx.RequeueWork(ctx, store.RequeueWorkParams{ID: id, Failures: failures})
}

// storable replaces what a text column refuses.
func storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\x00", "\ufffd")
}
