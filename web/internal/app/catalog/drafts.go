package catalog

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/fault"
)

// CreateProblem makes a draft that the actor owns. A refusal's details name fields as the definition's JSON does.
func (s *Service) CreateProblem(ctx context.Context, actor access.Actor, slug string, given problems.Problem) (Definition, error) {
	return s.CreateProblemIn(ctx, actor, "", slug, given)
}

// CreateProblemIn is CreateProblem for a problem that is private to a course, unless its slug is empty.
func (s *Service) CreateProblemIn(ctx context.Context, actor access.Actor, course, slug string, given problems.Problem) (Definition, error) {
	if err := actor.Require(access.Instructor, access.Teach); err != nil {
		return Definition{}, err
	}
	return s.create(ctx, actor, course, slug, given, nil)
}

// CopyProblem makes a draft of a problem and its tests. An empty title keeps the original's, and the copy of a private problem is private.
// The copy of a built-in problem keeps its solver until it has an accepted solution of its own.
func (s *Service) CopyProblem(ctx context.Context, actor access.Actor, from, slug, title string) (Definition, error) {
	// The answer shows the original's solutions.
	if err := actor.Require(access.Instructor, access.Read); err != nil {
		return Definition{}, err
	}
	original, err := s.Taught(ctx, actor, access.Teach, from)
	if err != nil {
		return Definition{}, err
	}
	given := original.Problem
	given.Title = cmp.Or(strings.TrimSpace(title), given.Title)
	return s.create(ctx, actor, original.Standing.Course, slug, given, &original)
}

func (s *Service) create(ctx context.Context, actor access.Actor, course, slug string, given problems.Problem, original *Version) (Definition, error) {
	courseID, err := s.staffedCourse(ctx, actor, course)
	if err != nil {
		return Definition{}, err
	}
	var found flaws
	var before problems.Problem
	row, note := store.CreateProblemParams{ID: store.NewID(), Slug: found.slug(slug), OwnerID: &actor.ID, CourseID: courseID}, "Created"
	if original != nil {
		before, row.CopiedFrom, note = original.Problem, &original.ProblemID, "Copied from "+original.Slug
		if courseID != nil {
			note = "Copied from a private problem" // a note stays when the copy is opened to all
		}
	}
	problem := found.definition(given, before)
	if err := found.err(); err != nil {
		return Definition{}, err
	}
	if problem, err = s.keepLargeFiles(ctx, problem); err != nil {
		return Definition{}, err
	}
	first, err := stored(problem)
	if err != nil {
		return Definition{}, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) (err error) {
		r := revision{q: q, author: actor.ID}
		if r.problem, err = q.CreateProblem(ctx, row); err != nil {
			return err
		}
		tests, err := r.copyTests(ctx, original)
		if err != nil {
			return err
		}
		return r.addVersion(ctx, first, note, nil, tests)
	})
	if store.IsDuplicate(err, "problems_slug_key") {
		return Definition{}, slugTaken(row.Slug)
	}
	if err != nil {
		return Definition{}, err
	}
	return s.currentDefinition(ctx, actor, row.Slug)
}

func slugTaken(slug string) error {
	taken := fault.Field("slug", "the slug %q is taken: choose another", slug)
	taken.Code = fault.Conflict
	return taken
}

// copyTests sets the original's unfit tests aside, and returns the others under new IDs.
func (r revision) copyTests(ctx context.Context, original *Version) ([]testState, error) {
	if original == nil {
		return nil, nil
	}
	tests, err := r.q.ListTestStates(ctx, store.ListTestStatesParams{ProblemID: original.ProblemID, Version: original.Number})
	for i := range tests {
		tests[i].ID = store.NewID()
	}
	if err != nil || !original.Standing.Editable {
		return tests, err
	}
	unfit, err := r.q.ListUnfitTests(ctx, original.ProblemID)
	if err != nil {
		return nil, err
	}
	for i := range unfit {
		unfit[i].ID = store.NewID()
	}
	return tests, r.setAside(ctx, unfit)
}

func stored(problem problems.Problem) (store.ProblemVersion, error) {
	definition, err := json.Marshal(problem)
	return store.ProblemVersion{Definition: definition, Reference: judge.ReferenceID(problem)}, err
}

// DiscardDraft gives up a problem that was never published, and frees its slug.
func (s *Service) DiscardDraft(ctx context.Context, actor access.Actor, slug string) error {
	version, err := s.owned(ctx, actor, access.Teach, slug)
	if err != nil {
		return err
	}
	discarded, err := s.store.DiscardProblem(ctx, version.ProblemID)
	if err == nil && discarded == 0 {
		return fault.New(fault.Conflict, "%s has been published, so students may have submitted to it: unpublish it, or discard only its unpublished changes", slug)
	}
	return err
}

// Unpublish makes a problem a draft again. Students keep their submissions.
func (s *Service) Unpublish(ctx context.Context, actor access.Actor, slug string) (Definition, error) {
	version, err := s.owned(ctx, actor, access.Teach, slug)
	if err != nil {
		return Definition{}, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if err := q.UnpublishProblem(ctx, version.ProblemID); err != nil {
			return err
		}
		if err := q.WithdrawPublications(ctx, version.ProblemID); err != nil || version.Standing.IsDraft() {
			return err
		}
		return audit.Record(ctx, q, actor, audit.Change{Area: audit.Problems, Action: "unpublished", Summary: "Unpublished", Problem: version.ProblemID})
	})
	if err != nil {
		return Definition{}, err
	}
	return s.currentDefinition(ctx, actor, slug)
}
