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

// failingScene is a queue of one judging, and a machine that fails at it.
type failingScene struct {
	Queue
	Machine
	failure  error
	released []error
}

func (s *failingScene) Claim(context.Context, Ticket, time.Duration) (Job, error) {
	return Job{Version: VersionID{Number: 1}}, nil
}
func (s *failingScene) Version(context.Context, VersionID) (*Version, error) { return &Version{}, nil }
func (s *failingScene) Report(context.Context, Ticket, Progress) error       { return nil }

func (s *failingScene) Judge(context.Context, judge.Task) (judge.Outcome, error) {
	return judge.Outcome{}, s.failure
}

func (s *failingScene) Release(_ context.Context, _ Ticket, fault error) error {
	s.released = append(s.released, fault)
	return nil
}

func TestAFullCacheDiskCostsNoAttempt(t *testing.T) {
	other := errors.New("any other failure")
	for failure, want := range map[error]error{fmt.Errorf("prepare C: %w", languages.ErrCacheFull): nil, other: other} {
		scene := &failingScene{failure: failure}
		w := &Worker{
			config: Config{Machine: scene, Lease: time.Millisecond, Logger: slog.New(slog.DiscardHandler)},
			queue:  scene, versions: newVersionCache(scene, 1), slots: make(chan struct{}, 1),
			leases: leases{held: map[Ticket]context.CancelCauseFunc{}},
		}
		w.attempt(t.Context(), t.Context(), 1)
		if len(scene.released) != 1 || !errors.Is(scene.released[0], want) {
			t.Errorf("after %q the job was handed back with %v, want %v", failure, scene.released, want)
		}
	}
}
