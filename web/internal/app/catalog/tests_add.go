package catalog

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"gavel/problems"
	"gavel/problems/testfile"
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
	version, err := s.editable(ctx, actor, slug)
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

// Import is a file of tests, of at most testfile.MaxBytes.
type Import struct {
	Data    []byte
	Visible bool   // for rows that do not say
	Group   string // for all new rows
	DryRun  bool   // preview only
}

// Imported reports on a file's rows, in file order.
type Imported struct {
	Version Version
	Rows    []ImportedRow
	Added   int
}

// ImportedRow is one row's test. In a preview, a test that would be added has no ID.
type ImportedRow struct {
	Test
	Line  int
	Added bool // false if the problem or an earlier row has the input
}

// ImportTests adds all of a file's rows in one new version, or none of them.
func (s *Service) ImportTests(ctx context.Context, actor access.Actor, slug string, file Import) (Imported, error) {
	version, err := s.editable(ctx, actor, slug)
	if err != nil {
		return Imported{}, err
	}
	if len(file.Data) > testfile.MaxBytes {
		return Imported{}, fault.New(fault.TooLarge, "the file is larger than the limit of %d MiB", testfile.MaxBytes>>20)
	}
	rows, err := s.readFile(ctx, version, file.Data)
	if err != nil {
		return Imported{}, err
	}
	added, err := s.addRows(ctx, actor, version, rows, placement{file.Visible, file.Group}, file.DryRun)
	if _, ok := errors.AsType[testfile.Errors](err); ok {
		return Imported{}, refuseFile(err)
	}
	return importedOf(version, added), err
}

func importedOf(version Version, rows []ImportedRow) Imported {
	result := Imported{Version: version, Rows: rows}
	for _, row := range rows {
		if row.Added {
			result.Added++
		}
	}
	return result
}

// readFile reads one file at a time: the largest can take seconds and hundreds of megabytes.
func (s *Service) readFile(ctx context.Context, version Version, data []byte) ([]testfile.Row, error) {
	if err := s.fileReader.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.fileReader.Release(1)
	rows, err := testfile.Read(version.Signature, data)
	if err != nil {
		return nil, refuseFile(err)
	}
	return rows, nil
}

func refuseFile(cause error) error {
	refusal := fault.New(fault.Invalid, "nothing was imported: %v", cause)
	lines, _ := errors.AsType[testfile.Errors](cause)
	for _, line := range lines {
		refusal.Details = append(refusal.Details, fault.Detail{Line: line.Line, Message: line.Message})
	}
	return refusal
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
	solved, err := s.solve(ctx, actor, version, paging.Map(rows, func(r testfile.Row) problems.Input { return r.Input }))
	if err != nil {
		return nil, err
	}
	tests, err := s.checkRows(ctx, actor, version, rows, solved, place.visible)
	if err != nil {
		return nil, err
	}
	if dryRun {
		_, err := matchTests(ctx, s.store.Queries, version, group, tests, solved, func() uuid.UUID { return uuid.Nil })
		return tests, err
	}
	if err := s.keep(ctx, solved); err != nil {
		return nil, err
	}
	twins, err := s.fitToOtherLine(ctx, actor, version, solved.inputs)
	if err != nil {
		return nil, err
	}
	return tests, s.revise(ctx, actor, version, func(r revision) error {
		head := version
		head.Number, r.twins = r.head.Version, twins
		opened, err := matchTests(ctx, r.q, head, group, tests, solved, store.NewID)
		switch {
		case err != nil || len(opened) == 0:
			return err
		case len(opened) == 1:
			return r.publish(ctx, "Added a test", nil, opened)
		}
		return r.publish(ctx, fmt.Sprintf("Added %d tests", len(opened)), nil, opened)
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
	right, err := s.Accepts(ctx, actor, v, paging.Map(rows, func(r testfile.Row) problems.Input { return r.Input }), expected, stated)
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
			message := fmt.Sprintf("expected is given as %s, but the reference solver answers %s for %s",
				problems.Format(row.Expected), problems.Format(expected[i]), v.Signature.FormatInput(row.Input))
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
func matchTests(ctx context.Context, q *store.Queries, version Version, group string, tests []ImportedRow, solved solution, newID func() uuid.UUID) ([]testRow, error) {
	hashes := store.Hashes(solved.inputs)
	stored, err := q.FindTestsByInput(ctx, store.FindTestsByInputParams{ProblemID: version.ProblemID, InputHashes: hashes})
	if err != nil {
		return nil, err
	}
	byInput := make(map[string]testRow, len(tests))
	for _, row := range stored {
		if row.FromVersion <= version.Number && (row.UntilVersion == nil || *row.UntilVersion > version.Number) {
			byInput[string(row.InputHash)] = testRow{ID: row.ID, Visible: row.Visible, GroupName: row.GroupName}
		}
	}
	var opened []testRow
	for i := range tests {
		row, found := byInput[string(hashes[i])]
		if !found {
			row = testRow{ID: newID(), Visible: tests[i].Visible, GroupName: group, Input: solved.inputs[i], Expected: solved.outputs[i]}
			byInput[string(hashes[i])], opened = row, append(opened, row)
		}
		tests[i].ID, tests[i].Visible, tests[i].Added = row.ID, row.Visible, !found
		tests[i].Group = version.countsToward(row.GroupName)
	}
	return opened, nil
}
