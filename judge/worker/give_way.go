package worker

import (
	"context"
	"errors"
	"time"
)

// giveWayInterval is about the longest that a search keeps a submission from a slot.
const giveWayInterval = 40 * time.Millisecond

var errGaveWay = errors.New("the task gave way to more urgent work")

// rankedQueue is a Queue that can tell when work should give way.
type rankedQueue interface {
	// Outranked reports whether more urgent work waits that needs no other languages than these.
	Outranked(ctx context.Context, ticket Ticket, languages []string) (bool, error)
}

type taskFunc = func(context.Context) ([]byte, error)

// givingWay makes a task end with errGaveWay as soon as more urgent work waits for its slot.
func (w *Worker) givingWay(ticket Ticket, task taskFunc) taskFunc {
	queue, ok := w.queue.(rankedQueue)
	if !ok {
		return task
	}
	return func(ctx context.Context) ([]byte, error) {
		running, stop := context.WithCancelCause(ctx)
		defer stop(nil)
		go func() {
			for pause(running, giveWayInterval) {
				if len(w.slots) == cap(w.slots) && w.outranked(running, queue, ticket) {
					stop(errGaveWay)
				}
			}
		}()
		result, err := task(running)
		// A result that was cut short may look like a finished one.
		if cause := context.Cause(running); cause != nil {
			return nil, cause
		}
		return result, err
	}
}

func (w *Worker) outranked(ctx context.Context, queue rankedQueue, ticket Ticket) bool {
	// Cancelling a query would cost its connection.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), w.config.Lease)
	defer cancel()
	var ready []string
	for _, language := range w.status().Languages {
		if language.Ready {
			ready = append(ready, language.ID)
		}
	}
	outranked, err := queue.Outranked(ctx, ticket, ready)
	return err == nil && outranked
}
