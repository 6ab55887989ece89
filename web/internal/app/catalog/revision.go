package catalog

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// revision is a transaction that holds a problem's lock and may make one change to it.
type revision struct {
	q       *store.Queries
	problem store.Problem
	head    store.ProblemVersion // what the change starts from
	author  uuid.UUID
	actor   access.Actor
}

// testState is a test with the hashes of its data.
type testState = store.ListTestStatesRow

func stateOf(row testRow) testState {
	return testState{
		ID: row.ID, Name: row.Name, InputHash: store.Hash(row.Input), ExpectedHash: store.Hash(row.Expected),
		Visible: row.Visible, GroupName: row.GroupName, Points: row.Points,
	}
}

// revise runs change with the problem locked. Expected outputs are computed
// beforehand, outside the lock, so it refuses if what they rest on has changed since.
func (s *Service) revise(ctx context.Context, actor access.Actor, base Version, change func(revision) error) error {
	return s.store.InTx(ctx, func(q *store.Queries) error {
		problem, err := q.LockProblem(ctx, base.ProblemID)
		if err != nil {
			return err
		}
		if problem.Discarded {
			return fault.New(fault.NotFound, "there is no problem %q", base.Slug)
		}
		r := revision{q: q, problem: problem, author: actor.ID, actor: actor}
		number := problem.LatestVersion
		if problem.OwnerID == nil {
			if number, _, err = supplement(ctx, q, problem.ID, readerOf(actor, problem.ID), uuid.Nil, ""); err != nil {
				return err
			}
		}
		head, err := q.GetProblemVersion(ctx, store.GetProblemVersionParams{ProblemID: problem.ID, Version: number})
		if err != nil {
			return err
		}
		definition, err := definitionIn(head)
		if err != nil {
			return err
		}
		if head.Reference != base.reference || !reflect.DeepEqual(definition.Signature, base.Signature) {
			return fault.New(fault.Conflict, "the signature or the reference solution of %s changed meanwhile: try again", base.Slug)
		}
		r.head = head
		return change(r)
	})
}

// changeTests makes the new version, in which the tests named by closed end and those in opened begin. While a draft
// is open, only the draft gets them. Otherwise the head is the published version, whose reference gave their answers,
// and students get the new one at once.
func (r revision) changeTests(ctx context.Context, note string, closed []uuid.UUID, opened []testRow) error {
	states := paging.Map(opened, stateOf)
	if r.problem.OwnerID == nil {
		return r.changeBuiltin(ctx, note, closed, states)
	}
	if err := r.addVersion(ctx, r.head, note, closed, states); err != nil || r.hasDraft() {
		return err
	}
	return r.q.PublishLatestVersion(ctx, r.problem.ID)
}

func (r revision) hasDraft() bool {
	return r.problem.PublishedVersion == nil || *r.problem.PublishedVersion != r.problem.LatestVersion
}

// addVersion adds a version with the definition of like, and with tests that differ from the latest's as given.
func (r revision) addVersion(ctx context.Context, like store.ProblemVersion, note string, closed []uuid.UUID, opened []testState) error {
	var author *uuid.UUID
	if r.author != uuid.Nil {
		author = &r.author
	}
	id := r.problem.ID
	number, err := r.q.AddProblemVersion(ctx, store.AddProblemVersionParams{
		ProblemID: id, Definition: like.Definition, Reference: like.Reference, Note: note, AuthorID: author,
	})
	if err != nil {
		return err
	}
	if err := r.q.CloseTests(ctx, store.CloseTestsParams{ProblemID: id, Version: number, Ids: closed}); err != nil {
		return err
	}
	if err := r.q.RememberUnfitTests(ctx, store.RememberUnfitTestsParams{ProblemID: id, Version: number}); err != nil {
		return err
	}
	open := store.OpenTestsParams{ProblemID: id, Version: number}
	for _, test := range opened {
		open.Ids, open.Names = append(open.Ids, test.ID), append(open.Names, test.Name)
		open.InputHashes = append(open.InputHashes, test.InputHash)
		open.ExpectedHashes = append(open.ExpectedHashes, test.ExpectedHash)
		open.Visible = append(open.Visible, test.Visible)
		open.GroupNames = append(open.GroupNames, test.GroupName)
		open.Points = append(open.Points, test.Points)
	}
	return r.q.OpenTests(ctx, open)
}

// addVersionWith is addVersion for a whole list of tests. Only those that differ from the latest's cost a row.
func (r revision) addVersionWith(ctx context.Context, like store.ProblemVersion, note string, latest, tests []testState) error {
	gone := make(map[uuid.UUID]testState, len(latest))
	for _, test := range latest {
		gone[test.ID] = test
	}
	opened := slices.DeleteFunc(slices.Clone(tests), func(test testState) bool {
		same := reflect.DeepEqual(gone[test.ID], test)
		if same {
			delete(gone, test.ID)
		}
		return same
	})
	return r.addVersion(ctx, like, note, slices.Collect(maps.Keys(gone)), opened)
}

// addVersionOf is addVersionWith where the latest version's tests are not at hand. It must be the revision's first.
func (r revision) addVersionOf(ctx context.Context, like store.ProblemVersion, note string, tests []testState) error {
	latest, err := r.testsOf(ctx, r.problem.LatestVersion)
	if err != nil {
		return err
	}
	return r.addVersionWith(ctx, like, note, latest, tests)
}

// withChanges returns a list of tests in which those named by closed have ended and those in opened begun.
func withChanges(tests []testState, closed []uuid.UUID, opened []testState) []testState {
	gone := setOf(closed)
	return append(slices.DeleteFunc(slices.Clone(tests), func(test testState) bool { return gone[test.ID] }), opened...)
}

func setOf(ids []uuid.UUID) map[uuid.UUID]bool {
	set := make(map[uuid.UUID]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}

func (r revision) testsOf(ctx context.Context, version int) ([]testState, error) {
	return r.q.ListTestStates(ctx, store.ListTestStatesParams{ProblemID: r.problem.ID, Version: version})
}
