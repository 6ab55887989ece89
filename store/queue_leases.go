package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
)

const maxAttempts = 3

var errWorkerLost = errors.New("the worker stopped answering")

func (q queue) Heartbeat(ctx context.Context, status worker.Status, tickets []worker.Ticket, lease time.Duration) (kept []worker.Ticket, err error) {
	if len(tickets) > 0 {
		renewed, err := q.store.renewLeases(ctx, renewLeasesParams{JobIds: convert[int64](tickets), LeaseSeconds: lease.Seconds()})
		if err != nil {
			return nil, markOutage(err)
		}
		kept = convert[worker.Ticket](renewed)
	}
	encoded, err := json.Marshal(status)
	if err != nil {
		return nil, err
	}
	// A broken compiler's message may hold a NUL, which jsonb refuses.
	encoded = bytes.ReplaceAll(encoded, []byte(`\u0000`), []byte(`\ufffd`))
	return kept, markOutage(q.store.announceWorker(ctx, announceWorkerParams{ID: status.ID, Status: encoded, LeaseSeconds: lease.Seconds()}))
}

func convert[To, From ~int64](items []From) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = To(item)
	}
	return converted
}

func (q queue) Release(ctx context.Context, ticket worker.Ticket, fault error) error {
	return q.holding(ctx, ticket, func(tx *Queries, work lockWorkRow) error {
		return tx.endAttempt(ctx, work.ID, work.Failures, fault)
	})
}

func (q queue) Recover(ctx context.Context, lease time.Duration) (int, error) {
	var lost []lockLostWorkRow
	err := q.inTx(ctx, func(tx *Queries) (err error) {
		if lost, err = tx.lockLostWork(ctx, lease.Seconds()); err != nil {
			return err
		}
		for _, row := range lost {
			var fault error
			if row.Started {
				fault = errWorkerLost
			}
			if err := tx.endAttempt(ctx, row.ID, row.Failures, fault); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return 0, markOutage(err)
	}
	return len(lost), markOutage(q.store.deleteSpentRows(ctx))
}

// endAttempt puts locked work back in its round under a new job, or gives it up at its third fault.
// A fault of the problem's own programs is given up at once: another attempt would meet it again, and hold others up.
func (q *Queries) endAttempt(ctx context.Context, id uuid.UUID, failures int, fault error) error {
	if fault != nil {
		_, byAuthor := errors.AsType[*judge.AuthorError](fault)
		if failures++; failures >= maxAttempts || byAuthor {
			return q.GiveUpWork(ctx, GiveUpWorkParams{ID: id, Fault: storable(fault.Error())})
		}
	}
	if err := q.demoteLongExecution(ctx, demoteLongExecutionParams{ID: id, Priority: searchPriority.stored()}); err != nil {
		return err
	}
	return q.RequeueWork(ctx, RequeueWorkParams{ID: id, Failures: failures})
}

// storable replaces what a text column refuses.
func storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\x00", "\ufffd")
}
