package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/problems/formats/testfile"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// NewTest is a test as an instructor gives it. Expected is optional, and only
// checked: what is stored is the reference's answer, unless answers only describe outputs.
type NewTest struct {
	Input    Given
	Expected Given
	Setup    NewSetup
	Visible  bool
	Group    string
	DryRun   bool // preview only
}

// AddTest adds a test in a new version. An input that is a test already, with the same setup, is left as it is.
func (s *Service) AddTest(ctx context.Context, actor access.Actor, slug string, test NewTest) (SavedTest, error) {
	version, err := s.Extensible(ctx, actor, slug)
	if err != nil {
		return SavedTest{}, err
	}
	hasSetup, stated := test.Setup.field() != "", "expected"
	if hasSetup {
		if err := test.Setup.check(version); err != nil {
			return SavedTest{}, err
		}
		if test, err = test.withTranscriptRead(version); err != nil {
			return SavedTest{}, err
		}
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
	place := placement{visible: test.Visible, group: test.Group}
	if hasSetup {
		if place.setup, err = s.prepareSetup(ctx, actor, version, test, row.Input); err != nil {
			return SavedTest{}, err
		}
	}
	if test.Setup.Transcript != "" {
		stated = "transcript"
	}
	added, err := s.addRows(ctx, actor, version, []testfile.Row{row}, place, test.DryRun)
	if contradictions, ok := errors.AsType[testfile.Errors](err); ok {
		return SavedTest{}, fault.Field(stated, "%s", contradictions[0].Message)
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Code == fault.Invalid && refusal.Details == nil && stated == "transcript" && row.Input[0] == "" {
		return SavedTest{}, fault.Field(stated, "nothing is typed in this transcript: put the input in double braces, as in Age? {{42}}. As it is, %s", refusal.Message)
	}
	if err != nil {
		return SavedTest{}, err
	}
	if hasSetup && added[0].Added {
		version.Problem = judge.KindOf(version.Problem).(judge.SetupProvider).WithSetup(judge.Test{Name: added[0].Name, Group: added[0].Group}, *place.setup)
	}
	return SavedTest{Test: added[0].Test, Version: version, Added: added[0].Added}, nil
}

// placement says where new tests go.
type placement struct {
	visible bool
	group   string
	setup   *judge.Setup // of the only one, if it has its own
}

// addRows returns testfile.Errors if the reference contradicts stated expected values.
func (s *Service) addRows(ctx context.Context, actor access.Actor, version Version, rows []testfile.Row, place placement, dryRun bool) ([]ImportedRow, error) {
	group, err := version.groupNamed(place.group)
	if err != nil {
		return nil, err
	}
	solving := version
	if place.setup != nil {
		solving = version.withSetup(*place.setup)
	}
	tests, solved, err := s.settleRows(ctx, actor, solving, rows, place.visible)
	if err != nil {
		return nil, err
	}
	if err := version.placeTests(tests, group); err != nil {
		return nil, err
	}
	if dryRun {
		_, err = matchTests(ctx, s.store.Queries, actor, version, tests, solved, place.setup, func() uuid.UUID { return uuid.Nil })
	} else {
		err = s.storeRows(ctx, actor, version, tests, solved, place.setup)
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

// settleRows gives each row the answer that its test will have.
func (s *Service) settleRows(ctx context.Context, actor access.Actor, version Version, rows []testfile.Row, visible bool) ([]ImportedRow, solution, error) {
	if err := checkStated(version.Problem, rows); err != nil {
		return nil, solution{}, err
	}
	solved, err := s.answerRows(ctx, actor, version, rows)
	if err != nil {
		return nil, solution{}, err
	}
	tests, err := s.checkRows(ctx, actor, version, rows, solved, visible)
	if err == nil && version.Traits().DescribesOutputs {
		solved, err = s.keepStated(ctx, solved.inputs, paging.Map(tests, func(t ImportedRow) signatures.Value { return t.Expected }))
	}
	return tests, solved, err
}

func (s *Service) storeRows(ctx context.Context, actor access.Actor, version Version, tests []ImportedRow, solved solution, setup *judge.Setup) error {
	if err := s.keep(ctx, solved); err != nil {
		return err
	}
	return s.revise(ctx, actor, version, func(r revision) (err error) {
		head := version
		head.Number = r.head.Version
		if head.Problem, err = definitionIn(r.head); err != nil {
			return err
		}
		opened, err := matchTests(ctx, r.q, actor, head, tests, solved, setup, store.NewID)
		if err == nil && len(opened) > 0 && setup != nil {
			err = r.nameTest(&opened[0], *setup)
			tests[0].Name = opened[0].Name
		}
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
	kept, tried := expected, stated
	if v.Traits().DescribesOutputs {
		kept, tried = stated, expected
	}
	right := slices.Repeat([]bool{true}, len(rows))
	if judge.ReferenceID(v.Problem) != "" {
		if right, err = s.Accepts(ctx, actor, v, paging.Map(rows, func(r testfile.Row) signatures.Input { return r.Input }), kept, tried); err != nil {
			return nil, err
		}
	}
	var contradictions testfile.Errors
	tests := make([]ImportedRow, len(rows))
	for i, row := range rows {
		tests[i] = ImportedRow{Line: row.Line, Test: Test{Input: row.Input, Expected: kept[i], Visible: visible}}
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

// matchTests gives each test the identity of the one that has its input and its setup already, or else a new one.
// It returns the new ones.
func matchTests(ctx context.Context, q *store.Queries, actor access.Actor, version Version, tests []ImportedRow, solved solution, setup *judge.Setup, newID func() uuid.UUID) ([]testRow, error) {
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
		wanted := *cmp.Or(setup, new(version.SetupOf(Test{Group: row.GroupName})))
		return found && (test.InstructorID != actor.ID || actor.Is(access.Admin)) ||
			!runsAlike(wanted, version.SetupOf(Test{Name: row.Name, Group: row.GroupName}))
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
