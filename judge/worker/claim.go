package worker

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
)

// Notifications wake an idle worker. Polling covers a connection that has died unnoticed.
const pollInterval = 500 * time.Millisecond

// takeJobs claims a job for each free slot until taking ends, and returns when they are done. They end with working.
func (w *Worker) takeJobs(taking, working context.Context) {
	if w.config.Machine == nil {
		return
	}
	queued, stopWatching := w.queue.Watch()
	defer stopWatching()
	var attempts sync.WaitGroup
	defer attempts.Wait()
	// The ticket changes only when it is used up: a claim that seems to have failed may have gone through.
	for ticket := uuid.New(); w.takeSlot(taking); {
		changed := w.changed()
		job, err := w.claim(working, ticket)
		if err != nil {
			<-w.slots
			if !errors.Is(err, ErrNoJob) && !errors.Is(err, ErrUnavailable) && taking.Err() == nil {
				w.config.Logger.Warn("cannot take a job; trying again", "error", err)
			}
			select {
			case <-queued:
			case <-changed:
			case <-time.After(pollInterval):
			case <-taking.Done():
			}
			continue
		}
		held := ticket
		ticket = uuid.New()
		ctx, drop := w.leases.hold(working, held)
		attempt := func() {
			w.attempt(ctx, held, job)
			drop()
			<-w.slots
		}
		if !job.Last {
			attempts.Go(attempt)
			continue
		}
		// A last attempt runs alone. Jobs that are lost together come back together, so one that
		// brings its worker down would otherwise use up its neighbours' attempts with its own.
		attempts.Wait()
		attempt()
	}
}

func (w *Worker) takeSlot(ctx context.Context) bool {
	select {
	case w.slots <- struct{}{}:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

func (w *Worker) claim(ctx context.Context, ticket Ticket) (Job, error) {
	// A claim that hangs must be repeated before its lease runs out.
	ctx, cancel := context.WithTimeout(ctx, w.callLimit())
	defer cancel()
	return w.queue.Claim(ctx, ticket, w.readyLanguages(), w.config.Lease)
}

func (w *Worker) readyLanguages() (ready []string) {
	for _, toolchain := range w.config.Machine.Toolchains() {
		if toolchain.State == judge.Ready {
			ready = append(ready, toolchain.Language)
		}
		for _, addOn := range toolchain.AddOns {
			if addOn.Problem == "" {
				ready = append(ready, addOn.ID)
			}
		}
	}
	return ready
}
