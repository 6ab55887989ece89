package webtest

import (
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/judge/worker"
	"gavel/store/queue"
)

// Queue lets a test play the part of a worker.
func (s *Site) Queue() worker.Queue { return queue.New(s.Store, s.App.Logger) }

// FailAttempts fails every attempt at the next job in Python, so that it is given up with this cause.
func (s *Site) FailAttempts(t testing.TB, cause string) {
	t.Helper()
	for range 3 {
		ticket := uuid.New()
		_, err := s.Queue().Claim(t.Context(), ticket, []string{"python"}, time.Minute)
		must(t, err)
		must(t, s.Queue().Release(t.Context(), ticket, errors.New(cause)))
	}
}
