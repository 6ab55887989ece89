package catalog

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// changeBuiltin stores a change to the actor's version of a built-in problem where it belongs. A test of a supplement
// is changed there. The rest goes to the whole site if the actor is an administrator, and else to their own supplement.
func (r revision) changeBuiltin(ctx context.Context, note string, closed []uuid.UUID, opened []testState) error {
	added, addedErr := addedTests(ctx, r.q, r.actor, Version{ProblemID: r.problem.ID})
	before, err := r.testsOf(ctx, r.head.Version)
	if err := cmp.Or(addedErr, err); err != nil {
		return err
	}
	change := builtinChange{revision: r, added: added, before: byID(before), closed: closed, opened: opened}
	if r.actor.Is(access.Admin) {
		err = change.forSite(ctx, note)
	} else {
		err = change.forOwnCourses(ctx, withChanges(before, closed, opened))
	}
	if err != nil {
		return err
	}
	_, _, err = supplement(ctx, r.q, r.problem.ID, readerOf(r.actor, r.problem.ID), r.author, note)
	return err
}

type builtinChange struct {
	revision
	added  map[uuid.UUID]addedTest
	before map[uuid.UUID]testState
	closed []uuid.UUID
	opened []testState
}

func byID(tests []testState) map[uuid.UUID]testState {
	found := make(map[uuid.UUID]testState, len(tests))
	for _, test := range tests {
		found[test.ID] = test
	}
	return found
}

func (c builtinChange) forSite(ctx context.Context, note string) error {
	after := byID(c.opened)
	var closed []uuid.UUID
	for _, id := range c.closed {
		if _, isAdded := c.added[id]; !isAdded {
			closed = append(closed, id)
		} else if err := c.changeAdded(ctx, id, after, after[id].GroupName); err != nil {
			return err
		}
	}
	opened := slices.DeleteFunc(slices.Clone(c.opened), func(test testState) bool { _, isAdded := c.added[test.ID]; return isAdded })
	regrouped, err := c.groupsChanged(ctx)
	if err != nil || !regrouped && len(closed)+len(opened) == 0 {
		return err
	}
	return c.changeShared(ctx, c.head, note, closed, opened)
}

func (c builtinChange) forOwnCourses(ctx context.Context, tests []testState) error {
	own := store.AddSupplementTestsParams{ProblemID: c.problem.ID, InstructorID: c.author}
	rescored, err := c.groupsChanged(ctx)
	if err != nil {
		return err
	}
	after := byID(c.opened)
	for _, id := range c.closed {
		now, stays := after[id]
		rescored = rescored || stays && now.GroupName != c.before[id].GroupName
		if stays && now.Visible == c.before[id].Visible {
			continue
		}
		if err := c.changeAdded(ctx, id, after, c.added[id].GroupName); err != nil {
			return err
		}
	}
	for _, test := range c.opened {
		if _, known := c.before[test.ID]; !known {
			own.Ids, own.Visible, own.GroupNames = append(own.Ids, test.ID), append(own.Visible, test.Visible), append(own.GroupNames, test.GroupName)
			own.InputHashes, own.ExpectedHashes = append(own.InputHashes, test.InputHash), append(own.ExpectedHashes, test.ExpectedHash)
		}
	}
	if !rescored && own.Ids == nil {
		return nil
	}
	if err := c.q.ReviseSupplement(ctx, store.ReviseSupplementParams{ProblemID: c.problem.ID, InstructorID: c.author}); err != nil {
		return err
	}
	if err := c.q.AddSupplementTests(ctx, own); err != nil || !rescored {
		return err
	}
	return c.setScoring(ctx, tests)
}

// changeAdded gives a supplement's test the visibility that it has in after, or removes it if it is not there.
func (c builtinChange) changeAdded(ctx context.Context, id uuid.UUID, after map[uuid.UUID]testState, group string) error {
	test, isAdded := c.added[id]
	switch {
	case !isAdded:
		return fault.New(fault.Forbidden, "every course has this test of %s, so only an administrator may show, hide or remove it: copy the problem, and change the copy", c.problem.Slug)
	case !test.Changeable:
		return fault.New(fault.Forbidden, "%s added this test, and it also judges a course that you do not teach: ask them to change it", test.Username)
	}
	if err := c.q.ReviseSupplement(ctx, store.ReviseSupplementParams{ProblemID: c.problem.ID, InstructorID: test.InstructorID}); err != nil {
		return err
	}
	if now, stays := after[id]; stays {
		return c.q.ChangeSupplementTest(ctx, store.ChangeSupplementTestParams{ID: id, Visible: now.Visible, GroupName: group})
	}
	return c.q.RemoveSupplementTest(ctx, id)
}

// groupsChanged compares the head, in which regroup puts the new groups, with what is stored.
func (c builtinChange) groupsChanged(ctx context.Context) (bool, error) {
	row, err := c.q.GetProblemVersion(ctx, store.GetProblemVersionParams{ProblemID: c.problem.ID, Version: c.head.Version})
	if err != nil {
		return false, err
	}
	was, wasErr := definitionIn(row)
	now, err := definitionIn(c.head)
	return !slices.Equal(was.Groups, now.Groups), cmp.Or(wasErr, err)
}

func (c builtinChange) setScoring(ctx context.Context, tests []testState) error {
	problem, err := definitionIn(c.head)
	if err != nil {
		return err
	}
	scored := scoring{Groups: problem.Groups, Tests: make(map[uuid.UUID]string, len(tests))}
	for _, test := range tests {
		scored.Tests[test.ID] = test.GroupName
	}
	encoded, err := json.Marshal(scored)
	if err != nil {
		return err
	}
	return c.q.SetSupplementScoring(ctx, store.SetSupplementScoringParams{ProblemID: c.problem.ID, InstructorID: c.author, Scoring: encoded})
}

// changeShared publishes the next version of a built-in problem that every course starts from.
func (r revision) changeShared(ctx context.Context, like store.ProblemVersion, note string, closed []uuid.UUID, opened []testState) error {
	shared, err := r.testsOf(ctx, *cmp.Or(r.problem.PublishedVersion, new(0)))
	if err != nil {
		return err
	}
	tests := withChanges(shared, closed, opened)
	if len(tests) == 0 {
		return errLastTest(r.problem.Slug)
	}
	if err := r.addVersionOf(ctx, like, note, tests); err != nil {
		return err
	}
	return r.q.PublishLatestVersion(ctx, r.problem.ID)
}
