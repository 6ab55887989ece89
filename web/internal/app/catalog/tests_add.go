package catalog

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"gavel/problems/formats/testfile"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// NewTest is a test as an instructor gives it. Expected is optional, and only
// checked: what is stored is always the reference's answer.
type NewTest struct {
	Input    Given
	Expected Given
	Visible  bool
	Group    string
	DryRun   bool // preview only
}

// AddTest adds a test in a new version. An input that is a test already is left as it is.
func (s *Service) AddTest(ctx context.Context, actor access.Actor, slug string, test NewTest) (SavedTest, error) {
	version, err := s.Extensible(ctx, actor, slug)
	if err != nil {
		return SavedTest{}, err
	}
	row := testfile.Row{HasExpected: !test.Expected.IsZero()}
	if row.Input, err = version.ReadInput(test.Input); err != nil {
		return SavedTest{}, err
	}
	if row.HasExpected {
		if row.Expected, err = version.ReadAnswer(test.Expected, "expected", "expected"); err != nil {
			return SavedTest{}, err
		}
	}
	added, err := s.addRows(ctx, actor, version, []testfile.Row{row}, placement{test.Visible, test.Group}, test.DryRun)
	if contradictions, ok := errors.AsType[testfile.Errors](err); ok {
		return SavedTest{}, fault.Field("expected", "%s", contradictions[0].Message)
	}
	if err != nil {
		return SavedTest{}, err
	}
	return SavedTest{Test: added[0].Test, Version: version, Added: added[0].Added}, nil
}

// placement says where new tests go.
type placement struct {
	visible bool
	group   string
}

// addRows returns testfile.Errors if the reference contradicts stated expected values.
func (s *Service) addRows(ctx context.Context, actor access.Actor, version Version, rows []testfile.Row, place placement, dryRun bool) ([]ImportedRow, error) {
	group, err := version.groupNamed(place.group)
	if err != nil {
		return nil, err
	}
	solved, err := s.answerRows(ctx, actor, version, rows)
	if err != nil {
		return nil, err
	}
	tests, err := s.checkRows(ctx, actor, version, rows, solved, place.visible)
	if err != nil {
		return nil, err
	}
	if err := version.placeTests(tests, group); err != nil {
		return nil, err
	}
	if dryRun {
		_, err = matchTests(ctx, s.store.Queries, actor, version, tests, solved, func() uuid.UUID { return uuid.Nil })
	} else {
		err = s.storeRows(ctx, actor, version, tests, solved)
	}
	if err != nil {
		return nil, err
	}
	marked := make([]*Test, len(tests))
	for i := range tests {
		marked[i] = &tests[i].Test
	}
	return tests, s.markUnpublished(ctx, version, marked...)
}

func (s *Service) storeRows(ctx context.Context, actor access.Actor, version Version, tests []ImportedRow, solved solution) error {
	if err := s.keep(ctx, solved); err != nil {
		return err
	}
	return s.revise(ctx, actor, version, func(r revision) error {
		head := version
		head.Number = r.head.Version
		opened, err := matchTests(ctx, r.q, actor, head, tests, solved, store.NewID)
		switch {
		case err != nil || len(opened) == 0:
			return err
		case len(opened) == 1:
			return r.changeTests(ctx, "Added a test", nil, opened)
		}
		return r.changeTests(ctx, fmt.Sprintf("Added %d tests", len(opened)), nil, opened)
	})
}

// checkRows pairs each row with the reference's answer, and holds stated ones against it.
func (s *Service) checkRows(ctx context.Context, actor access.Actor, v Version, rows []testfile.Row, solved solution, visible bool) ([]ImportedRow, error) {
	expected, err := v.DecodeValues(solved.outputs)
	if err != nil {
		return nil, err
	}
	stated := slices.Clone(expected)
	for i, row := range rows {
		if row.HasExpected {
			stated[i] = row.Expected
		}
	}
	right, err := s.Accepts(ctx, actor, v, paging.Map(rows, func(r testfile.Row) signatures.Input { return r.Input }), expected, stated)
	if err != nil {
		return nil, err
	}
	var contradictions testfile.Errors
	tests := make([]ImportedRow, len(rows))
	for i, row := range rows {
		tests[i] = ImportedRow{Line: row.Line, Test: Test{Input: row.Input, Expected: expected[i], Visible: visible}}
		if row.Visible != nil {
			tests[i].Visible = *row.Visible
		}
		if row.HasExpected && !right[i] && len(contradictions) < testfile.MaxErrors {
			message := fmt.Sprintf("expected is given as %.1000s, but the reference solver answers %.1000s for %.1000s",
				signatures.Format(row.Expected), signatures.Format(expected[i]), v.Signature.FormatInput(row.Input))
			if row.Sheet != "" {
				message += fmt.Sprintf(" (sheet %q)", row.Sheet)
			}
			contradictions = append(contradictions, testfile.LineError{Line: row.Line, Message: message})
		}
	}
	if contradictions != nil {
		return nil, contradictions
	}
	return tests, nil
}

// matchTests gives each test the identity of the one that has its input already, or else a new one.
// It returns the new ones.
func matchTests(ctx context.Context, q *store.Queries, actor access.Actor, version Version, tests []ImportedRow, solved solution, newID func() uuid.UUID) ([]testRow, error) {
	hashes := store.Hashes(solved.inputs)
	stored, err := q.FindTestsByInput(ctx, store.FindTestsByInputParams{ProblemID: version.ProblemID, InputHashes: hashes})
	if err != nil {
		return nil, err
	}
	// A colleague's test of a built-in problem need not reach all of the actor's courses.
	added, err := addedTests(ctx, q, actor, version)
	if err != nil {
		return nil, err
	}
	stored = slices.DeleteFunc(stored, func(row store.FindTestsByInputRow) bool {
		test, found := added[row.ID]
		return found && (test.InstructorID != actor.ID || actor.Is(access.Admin))
	})
	// A package's groups may share an input, since each is scored, and may be run, in its own way.
	key := func(hash []byte, group string) string {
		if !version.ScoredByPackage() {
			group = ""
		}
		return string(hash) + group
	}
	byInput := make(map[string]testRow, len(tests))
	for _, row := range stored {
		if row.FromVersion <= version.Number && (row.UntilVersion == nil || *row.UntilVersion > version.Number) {
			byInput[key(row.InputHash, row.GroupName)] = testRow{ID: row.ID, Name: row.Name, Visible: row.Visible, GroupName: row.GroupName}
		}
	}
	var opened []testRow
	for i := range tests {
		group := tests[i].Group
		row, found := byInput[key(hashes[i], group)]
		if !found {
			row = testRow{ID: newID(), Visible: tests[i].Visible, GroupName: group, Input: solved.inputs[i], Expected: solved.outputs[i]}
			byInput[key(hashes[i], group)], opened = row, append(opened, row)
		}
		tests[i].ID, tests[i].Visible, tests[i].Added = row.ID, row.Visible, !found
		tests[i].Name, tests[i].Group = row.Name, version.countsToward(row.GroupName)
	}
	return opened, nil
}
