package webtest

import (
	"context"
	"errors"
	"testing"

	"gavel/judge/worker"
	"gavel/store/queue"
)

// Queue lets a test play the part of a worker.
func (s *Site) Queue() worker.Queue { return queue.New(s.Store, s.App.Logger) }

// FailAttempts fails every attempt at the next job in Python, so that it is given up with this cause.
func (s *Site) FailAttempts(t testing.TB, cause string) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	attempts := 0
	must(t, s.Queue().Consume(ctx, []string{"python"}, 1, func(ticket worker.Ticket) {
		must(t, s.Queue().Release(t.Context(), ticket, errors.New(cause)))
		if attempts++; attempts == 3 {
			stop()
		}
	}))
}
