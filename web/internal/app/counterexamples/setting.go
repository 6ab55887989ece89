package counterexamples

import (
	"context"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
)

// Enabled tells an instructor whether a problem's wrong programs get counterexamples.
func (s *Service) Enabled(ctx context.Context, actor access.Actor, slug string) (bool, error) {
	problem, err := s.catalog.Overseen(ctx, actor, access.Read, slug)
	if err != nil {
		return false, err
	}
	return s.store.CounterexamplesAreOn(ctx, problem.ProblemID)
}

// SetEnabled turns a problem's counterexamples on or off. Those already found are kept, and shown only while it is on.
func (s *Service) SetEnabled(ctx context.Context, actor access.Actor, slug string, enabled bool) error {
	problem, err := s.catalog.Managed(ctx, actor, slug)
	if err != nil {
		return err
	}
	change := audit.Change{Area: audit.Problems, Action: "counterexamples_off", Summary: "Turned counterexamples off", Problem: problem.ProblemID}
	if enabled {
		change.Action, change.Summary = "counterexamples_on", "Turned counterexamples on"
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		if before, err := q.CounterexamplesAreOn(ctx, problem.ProblemID); err != nil || before == enabled {
			return err
		}
		if err := q.SetCounterexamples(ctx, store.SetCounterexamplesParams{ProblemID: problem.ProblemID, Counterexamples: enabled}); err != nil {
			return err
		}
		return audit.Record(ctx, q, actor, change)
	})
}
