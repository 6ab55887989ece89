package counterexamples

import (
	"context"

	"gavel/store"
	"gavel/web/internal/app/access"
)

// Enabled tells an instructor whether a problem's wrong programs get counterexamples.
func (s *Service) Enabled(ctx context.Context, actor access.Actor, slug string) (bool, error) {
	if err := actor.Require(access.Instructor, access.Read); err != nil {
		return false, err
	}
	problem, err := s.catalog.GetProblem(ctx, actor, slug)
	if err != nil {
		return false, err
	}
	return s.store.CounterexamplesAreOn(ctx, problem.ProblemID)
}

// SetEnabled turns a problem's counterexamples on or off. Those already found are kept, and shown only while it is on.
func (s *Service) SetEnabled(ctx context.Context, actor access.Actor, slug string, enabled bool) error {
	if err := actor.Require(access.Instructor, access.Teach); err != nil {
		return err
	}
	// A token may teach without the scope to read, and learns nothing here but that the problem exists.
	actor.Scopes = []access.Scope{access.Read}
	problem, err := s.catalog.GetProblem(ctx, actor, slug)
	if err != nil {
		return err
	}
	return s.store.SetCounterexamples(ctx, store.SetCounterexamplesParams{ProblemID: problem.ProblemID, Counterexamples: enabled})
}
