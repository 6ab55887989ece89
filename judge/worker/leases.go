package worker

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"
)

// leases holds the tickets under way, each with the means to abandon its attempt.
type leases struct {
	mu   sync.Mutex
	held map[Ticket]context.CancelCauseFunc
}

func (l *leases) hold(ctx context.Context, ticket Ticket) (held context.Context, drop func()) {
	held, cancel := context.WithCancelCause(ctx)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.held[ticket] = cancel
	return held, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.held, ticket)
		cancel(nil)
	}
}

func (l *leases) snapshot() map[Ticket]context.CancelCauseFunc {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.held)
}

func (w *Worker) interval() time.Duration { return w.config.Lease / beatsPerLease }

// callLimit bounds a call that must end well within a lease.
func (w *Worker) callLimit() time.Duration { return max(2*w.interval(), time.Second) }

func (w *Worker) beat(ctx context.Context, lease time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, w.callLimit())
	defer cancel()
	held := w.leases.snapshot()
	kept, err := w.queue.Heartbeat(ctx, w.status(), slices.Collect(maps.Keys(held)), lease)
	if err != nil {
		return err
	}
	for ticket, abandon := range held {
		if !slices.Contains(kept, ticket) {
			abandon(ErrLost)
		}
	}
	return nil
}

// keepAlive renews this worker's leases and recovers the jobs of others. After an outage of the
// database every lease has run out, so it first gives the other workers time to renew theirs.
func (w *Worker) keepAlive(ctx context.Context, changed <-chan struct{}) {
	lastBeat, inTouchSince := time.Now(), time.Now()
	for {
		select {
		case <-ctx.Done():
			return
		case <-changed:
			changed = w.changed()
		case <-time.After(w.interval()):
		}
		err := w.beat(ctx, w.config.Lease)
		if err != nil || time.Since(lastBeat) > 3*w.interval() {
			inTouchSince = time.Now()
		}
		lastBeat = time.Now()
		if err == nil && time.Since(inTouchSince) >= w.config.Lease {
			err = w.recoverJobs(ctx)
		}
		if err != nil && ctx.Err() == nil {
			w.config.Logger.Warn("the worker cannot reach its queue", "error", err)
		}
	}
}

func (w *Worker) recoverJobs(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*w.interval())
	defer cancel()
	count, err := w.queue.Recover(ctx)
	if count > 0 {
		w.config.Logger.Warn("recovered the jobs of a lost worker", "jobs", count)
	}
	return err
}
