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
	"gavel/web/internal/app/paging"
)

// A problem with unpublished edits has two lines of versions: the published one and the edited
// one. A change to its tests adds a version to each, the edited one last, so that it reaches
// students at once, does not take the edits along, and is still there when they are published.

// fitToOtherLine answers new inputs by the line that the actor does not work on, if there is one.
func (s *Service) fitToOtherLine(ctx context.Context, actor access.Actor, version Version, solved solution) (map[string]fitted, error) {
	twins, inputs := map[string]fitted{}, solved.inputs
	if !version.Standing.HasUnpublishedEdits() {
		return twins, nil
	}
	if version.Stdio != nil { // its answers are data, and so the same on both lines
		for i, input := range inputs {
			twins[string(store.Hash(input))] = fitted{input: input, expected: solved.outputs[i]}
		}
		return twins, nil
	}
	number := version.Standing.Latest
	if version.Number == number {
		number = version.Standing.Published
	}
	other, err := s.Version(ctx, version.ProblemID, version.Slug, number)
	if err != nil {
		return nil, err
	}
	fits, err := s.fit(ctx, actor, version.Signature, other, inputs)
	for i, fit := range fits {
		if fit.untried != nil && number == version.Standing.Published {
			return nil, fit.untried
		}
		twins[string(store.Hash(inputs[i]))] = fit
	}
	return twins, err
}

// line is the head of one line of versions.
type line struct {
	version store.ProblemVersion
	tests   []testState
}

func (r revision) line(ctx context.Context, number int) (line, error) {
	version, err := r.q.GetProblemVersion(ctx, store.GetProblemVersionParams{ProblemID: r.problem.ID, Version: number})
	if err != nil {
		return line{}, err
	}
	tests, err := r.testsOf(ctx, number)
	return line{version, tests}, err
}

func (r revision) publishOnBothLines(ctx context.Context, note string, closed []uuid.UUID, opened []testRow) error {
	published, err := r.line(ctx, *r.problem.PublishedVersion)
	if err != nil {
		return err
	}
	edited, err := r.line(ctx, r.problem.LatestVersion)
	if err != nil {
		return err
	}
	latest, own, other := edited.tests, &edited, &published
	if r.head.Version == published.version.Version {
		own, other = other, own
	}
	own.version, own.tests = r.head, append(without(own.tests, closed), paging.Map(opened, stateOf)...)
	unfit, err := r.mirror(other, closed, opened)
	if err != nil {
		return err
	}
	if len(published.tests) == 0 {
		return errLastPublishedTest
	}
	if other == &edited {
		// An unfit test that was changed comes back among unfit, and one that was removed does not.
		if err := r.q.DeleteUnfitTests(ctx, store.DeleteUnfitTestsParams{ProblemID: r.problem.ID, Ids: closed}); err != nil {
			return err
		}
		if err := r.setAside(ctx, unfit); err != nil {
			return err
		}
	}
	if err := r.addVersionWith(ctx, published.version, note, latest, published.tests); err != nil {
		return err
	}
	if err := r.q.PublishLatestVersion(ctx, r.problem.ID); err != nil {
		return err
	}
	return r.addVersionWith(ctx, edited.version, note+", with the unpublished edits", published.tests, edited.tests)
}

var errLastPublishedTest = fault.New(fault.Conflict, "this is the last test of the published version: publish your edits before removing it")

// mirror makes the head's change on the other line, and returns the tests to which that has no answer.
func (r revision) mirror(other *line, closed []uuid.UUID, opened []testRow) (unfit []UnfitTest, err error) {
	byID, inputs := map[uuid.UUID]testState{}, map[string]bool{}
	for _, test := range other.tests {
		byID[test.ID], inputs[string(test.InputHash)] = test, true
	}
	other.tests = without(other.tests, closed)
	for _, row := range opened {
		twin := r.twins[string(store.Hash(row.Input))]
		switch test, known := byID[row.ID]; {
		case known:
			test.Visible, test.GroupName = row.Visible, row.GroupName
			other.tests = append(other.tests, test)
		case twin.expected == nil:
			reason := cmp.Or(twin.reason, "it has no answer under the edits yet")
			unfit = append(unfit, UnfitTest{ID: row.ID, Name: row.Name, Visible: row.Visible, GroupName: row.GroupName, Input: row.Input, Reason: reason})
		case !inputs[string(store.Hash(twin.input))]:
			row.Input, row.Expected = twin.input, twin.expected
			other.tests = append(other.tests, stateOf(row))
		}
	}
	head, headErr := definitionIn(r.head)
	definition, err := definitionIn(other.version)
	if err := cmp.Or(headErr, err); err != nil {
		return nil, err
	}
	definition.Groups = head.Groups
	other.version.Definition, err = json.Marshal(definition)
	return unfit, err
}

func without(tests []testState, ids []uuid.UUID) []testState {
	gone := make(map[uuid.UUID]bool, len(ids))
	for _, id := range ids {
		gone[id] = true
	}
	return slices.DeleteFunc(slices.Clone(tests), func(test testState) bool { return gone[test.ID] })
}
