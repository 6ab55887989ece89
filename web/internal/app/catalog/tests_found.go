package catalog

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"gavel/judge/worker"
	"gavel/store"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// RefuseOwnTests refuses to add, remove or group tests where the problem's files define them.
func (v Version) RefuseOwnTests() error {
	if !v.Traits().FindsTests {
		return nil
	}
	return fault.New(fault.Invalid, "the tests of %s come from its test files, and each has its own points, so none can be added, "+
		"removed or grouped here: change the files, and publish again", v.Slug)
}

// RequireTests refuses code for a draft whose tests are yet to be found.
func (s *Service) RequireTests(ctx context.Context, version Version) error {
	if !version.Traits().FindsTests || version.Number == version.Standing.Published {
		return nil
	}
	counts, err := s.store.CountTests(ctx, store.CountTestsParams{ProblemID: version.ProblemID, Version: version.Number})
	if err == nil && counts.Total == 0 {
		return fault.New(fault.Conflict, "%s has no tests yet: publish it, and its check will find them", version.Slug)
	}
	return err
}

// declaration is what its file says of a test. It is stored in place of an expected output, so that the next check can
// tell a change in the file from one that an instructor made.
type declaration struct {
	points  float64
	visible bool
}

const declarationFormat = `"points %g visible %t"`

func (d declaration) encode() []byte { return fmt.Appendf(nil, declarationFormat, d.points, d.visible) }

// undeclared is the expected output of an imported test, whose points and visibility are the instructor's.
const undeclared = ""

// settle gives a test what its file declares, where that has changed since the test was stored.
func (d declaration) settle(row *testRow) {
	var was declaration
	if _, err := fmt.Sscanf(string(row.Expected), declarationFormat, &was.points, &was.visible); err != nil {
		was = d
	}
	if was.points != d.points {
		row.Points = d.points
	}
	if was.visible != d.visible {
		row.Visible = d.visible
	}
	row.Expected = d.encode()
}

// settleFound turns what a check found into a version's tests, in order of ID, and stores their data.
func (r revision) settleFound(ctx context.Context, found []worker.ImportTest) ([]testState, error) {
	inputs := paging.Map(found, func(test worker.ImportTest) []byte { return test.Input })
	// Closed tests count too, or a check that a broken file cut short would cost the other tests' points.
	earlier, err := r.q.ListLastTestsByInput(ctx, store.ListLastTestsByInputParams{ProblemID: r.problem.ID, InputHashes: store.Hashes(inputs)})
	if err != nil {
		return nil, err
	}
	known := make(map[string]testRow, len(earlier))
	for _, row := range earlier {
		known[string(row.Input)] = testRow(row)
	}
	rows := make([]testRow, len(found))
	for i, test := range found {
		declared := declaration{*cmp.Or(test.Points, new(1.0)), test.Visible}
		row, isKnown := known[string(test.Input)]
		if !isKnown {
			row = testRow{Input: test.Input, Points: declared.points, Visible: declared.visible}
		}
		delete(known, string(test.Input)) // an ID is given once, even if a runner repeats a test
		row.Name = test.Name
		declared.settle(&row)
		rows[i] = row
	}
	placeNewTests(rows)
	tests := paging.Map(rows, stateOf)
	slices.SortFunc(tests, func(a, b testState) int { return bytes.Compare(a.ID[:], b.ID[:]) })
	return tests, r.q.PutBlobs(ctx, slices.Concat(inputs, paging.Map(rows, func(row testRow) []byte { return row.Expected })))
}

// placeNewTests gives each test that lacks an ID one that sorts before the next test's, since IDs give the order.
func placeNewTests(rows []testRow) {
	var before uuid.UUID
	for i, row := range rows {
		if row.ID == uuid.Nil {
			waiting := slices.IndexFunc(rows[i:], func(next testRow) bool { return next.ID != uuid.Nil })
			if rows[i].ID = store.NewID(); waiting > 0 {
				rows[i].ID = store.IDBetween(before, rows[i+waiting].ID, waiting)
			}
		}
		before = rows[i].ID
	}
}
