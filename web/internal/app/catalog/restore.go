package catalog

import (
	"context"
	"fmt"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// RestoreVersion makes the draft what an earlier version was, with its tests. It is a new version, so nothing is lost.
func (s *Service) RestoreVersion(ctx context.Context, actor access.Actor, slug string, number int) (Definition, error) {
	return s.restore(ctx, actor, slug, func(problem store.Problem) (int, error) {
		if number < 1 || number > problem.LatestVersion {
			return 0, fault.New(fault.NotFound, "%s has no version %d: its latest is %d", slug, number, problem.LatestVersion)
		}
		return number, nil
	})
}

// DiscardChanges closes the draft of a published problem by restoring the version that students have.
func (s *Service) DiscardChanges(ctx context.Context, actor access.Actor, slug string) (Definition, error) {
	return s.restore(ctx, actor, slug, func(problem store.Problem) (int, error) {
		if problem.PublishedVersion == nil {
			return 0, fault.New(fault.Conflict, "%s has no published version to go back to: restore one of its versions instead", slug)
		}
		return *problem.PublishedVersion, nil
	})
}

// restore chooses the version with the problem locked.
func (s *Service) restore(ctx context.Context, actor access.Actor, slug string, choose func(store.Problem) (int, error)) (Definition, error) {
	version, err := s.owned(ctx, actor, access.Teach, slug)
	if err != nil {
		return Definition{}, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		problem, err := q.LockProblem(ctx, version.ProblemID)
		if err != nil {
			return err
		}
		number, err := choose(problem)
		if err != nil {
			return err
		}
		return revision{q: q, problem: problem, author: actor.ID}.restore(ctx, number)
	})
	if err != nil {
		return Definition{}, err
	}
	return s.currentDefinition(ctx, actor, slug)
}

func (r revision) restore(ctx context.Context, number int) error {
	id := r.problem.ID
	isPublished := r.problem.PublishedVersion != nil && *r.problem.PublishedVersion == number
	if err := r.q.ClearUnfitTests(ctx, id); err != nil {
		return err
	}
	if !isPublished { // what was set aside in that was dropped before it was published
		if err := r.q.RestoreUnfitTests(ctx, store.RestoreUnfitTestsParams{ProblemID: id, Version: number}); err != nil {
			return err
		}
	}
	if number == r.problem.LatestVersion {
		return nil
	}
	// A check that is under way has not seen these tests.
	if err := r.q.WithdrawPublications(ctx, id); err != nil {
		return err
	}
	version, err := r.q.GetProblemVersion(ctx, store.GetProblemVersionParams{ProblemID: id, Version: number})
	if err != nil {
		return err
	}
	tests, err := r.testsOf(ctx, number)
	if err != nil {
		return err
	}
	if !isPublished {
		return r.addVersionOf(ctx, version, fmt.Sprintf("Restored version %d", number), tests)
	}
	if err := r.addVersionOf(ctx, version, fmt.Sprintf("Discarded the draft, and went back to version %d", number), tests); err != nil {
		return err
	}
	return r.q.PublishLatestVersion(ctx, id)
}
