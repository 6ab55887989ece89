package worker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"testing"
	"time"

	"gavel/judge"
	"gavel/judge/languages"
)

// failingJudge is a queue of one judging, and a machine that fails at it.
type failingJudge struct {
	Queue
	Machine
	failure  error
	released []error
}

func (s *failingJudge) Version(context.Context, VersionID) (*Version, error) { return &Version{}, nil }
func (s *failingJudge) Report(context.Context, Ticket, Progress) error       { return nil }

func (s *failingJudge) Judge(context.Context, judge.Task) (judge.Outcome, error) {
	return judge.Outcome{}, s.failure
}

func (s *failingJudge) Release(_ context.Context, _ Ticket, fault error) error {
	s.released = append(s.released, fault)
	return nil
}

func TestAFullCacheDiskCostsNoAttempt(t *testing.T) {
	other := errors.New("any other failure")
	for failure, want := range map[error]error{fmt.Errorf("prepare C: %w", languages.ErrCacheFull): nil, other: other} {
		fake := &failingJudge{failure: failure}
		w := &Worker{
			config: Config{Machine: fake, Lease: time.Millisecond, Logger: slog.New(slog.DiscardHandler)},
			queue:  fake, versions: newVersionCache(fake, 1),
		}
		w.attempt(t.Context(), Ticket{}, Job{Version: VersionID{Number: 1}, Request: []byte(`""`)})
		if len(fake.released) != 1 || !errors.Is(fake.released[0], want) {
			t.Errorf("after %q the job was handed back with %v, want %v", failure, fake.released, want)
		}
	}
}
