package catalog

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Test is a test case. Its ID stays the same across versions.
type Test struct {
	ID       uuid.UUID
	Input    problems.Input
	Expected problems.Value
	Visible  bool
}

// testRow is a test with its data as stored.
type testRow = store.ListTestsRow

func (v Version) decodeTests(rows ...testRow) ([]Test, error) {
	inputs, inputErr := v.DecodeInputs(paging.Map(rows, func(r testRow) []byte { return r.Input }))
	expected, valueErr := v.DecodeValues(paging.Map(rows, func(r testRow) []byte { return r.Expected }))
	if err := cmp.Or(inputErr, valueErr); err != nil {
		return nil, err
	}
	tests := make([]Test, len(rows))
	for i, row := range rows {
		tests[i] = Test{ID: row.ID, Input: inputs[i], Expected: expected[i], Visible: row.Visible}
	}
	return tests, nil
}

func (s *Service) loadTests(ctx context.Context, version Version, query store.ListTestsParams) ([]Test, error) {
	query.ProblemID, query.Version = version.ProblemID, version.Number
	rows, err := s.store.ListTests(ctx, query)
	if err != nil {
		return nil, err
	}
	return version.decodeTests(rows...)
}

// VisibleTests returns the first visible tests of a version.
func (s *Service) VisibleTests(ctx context.Context, version Version, limit int) ([]Test, error) {
	return s.loadTests(ctx, version, store.ListTestsParams{RowLimit: limit})
}

// TestList is a page of tests. The counts cover only what the reader may see.
type TestList struct {
	paging.Page[Test]
	Version        Version
	Total, Visible int
}

// ListTests returns a problem's tests, oldest first: all to an instructor, the visible ones to a student.
func (s *Service) ListTests(ctx context.Context, actor access.Actor, slug string, page paging.Request) (TestList, error) {
	after, pageErr := page.ID()
	if err := cmp.Or(actor.Require(access.Student, access.Read), pageErr); err != nil {
		return TestList{}, err
	}
	version, err := s.Published(ctx, slug)
	if err != nil {
		return TestList{}, err
	}
	withHidden := actor.Is(access.Instructor)
	tests, err := s.loadTests(ctx, version, store.ListTestsParams{After: after, WithHidden: withHidden, RowLimit: page.Rows()})
	if err != nil {
		return TestList{}, err
	}
	counts, err := s.store.CountTests(ctx, store.CountTestsParams{ProblemID: version.ProblemID, Version: version.Number})
	if !withHidden {
		counts.Total = counts.Visible
	}
	return TestList{
		Page:    paging.Cut(page, tests, func(t Test) string { return t.ID.String() }),
		Version: version, Total: counts.Total, Visible: counts.Visible,
	}, err
}

// SavedTest is a test together with the version whose signature describes it.
type SavedTest struct {
	Test
	Version Version
	Added   bool // false if it was there already
}

// SetTestVisible shows a test to students or hides it, in a new version.
func (s *Service) SetTestVisible(ctx context.Context, actor access.Actor, slug string, id uuid.UUID, visible bool) (SavedTest, error) {
	version, err := s.editable(ctx, actor, slug)
	if err != nil {
		return SavedTest{}, err
	}
	var row testRow
	err = s.revise(ctx, actor, version, func(r revision) error {
		if row, err = r.test(ctx, id); err != nil || row.Visible == visible {
			return err
		}
		row.Visible = visible
		note := "Hid a test"
		if visible {
			note = "Showed a test"
		}
		return r.publish(ctx, note, []uuid.UUID{id}, []testRow{row})
	})
	if err != nil {
		return SavedTest{}, err
	}
	tests, err := version.decodeTests(row)
	if err != nil {
		return SavedTest{}, err
	}
	return SavedTest{Test: tests[0], Version: version}, nil
}

// RemoveTest leaves a test out of a new version. Earlier verdicts keep it.
func (s *Service) RemoveTest(ctx context.Context, actor access.Actor, slug string, id uuid.UUID) error {
	version, err := s.editable(ctx, actor, slug)
	if err != nil {
		return err
	}
	return s.revise(ctx, actor, version, func(r revision) error {
		if _, err := r.test(ctx, id); err != nil {
			return err
		}
		counts, err := r.q.CountTests(ctx, store.CountTestsParams{ProblemID: version.ProblemID, Version: r.latest.Version})
		if err != nil {
			return err
		}
		if counts.Total == 1 {
			return fault.New(fault.Conflict, "this is the last test of %s: add another before removing it", slug)
		}
		return r.publish(ctx, "Removed a test", []uuid.UUID{id}, nil)
	})
}

func (r revision) test(ctx context.Context, id uuid.UUID) (testRow, error) {
	row, err := r.q.GetLatestTest(ctx, store.GetLatestTestParams{ProblemID: r.latest.ProblemID, ID: id})
	if store.IsNotFound(err) {
		return testRow{}, fault.New(fault.NotFound, "the problem has no test %s", id)
	}
	if err != nil {
		return testRow{}, fmt.Errorf("load test %s: %w", id, err)
	}
	return testRow(row), nil
}
