package catalog

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"

	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Test is a test case. Its ID stays the same across versions.
type Test struct {
	ID       uuid.UUID
	Name     string // a package's path below data, or a unit test's
	Input    signatures.Input
	Expected signatures.Value // nil in an exam, and where the tests are found
	Points   *float64         // nil unless each test has its own
	Visible  bool
	Group    string // the one it counts toward; empty if the problem has none
	// Unpublished is set if only the draft has the test, or has it in this state.
	Unpublished bool
	// FindTests sets these for the staff of a built-in problem.
	AddedBy string // a username; empty if the test is the whole site's
	Locked  bool   // the reader may not show, hide or remove it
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
		tests[i] = Test{ID: row.ID, Name: row.Name, Input: inputs[i], Expected: expected[i], Visible: row.Visible, Group: v.countsToward(row.GroupName)}
		if tests[i].Points = v.pointsOf(row); v.Exam != nil || v.Traits().FindsTests {
			tests[i].Expected = nil
		}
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
	if version.Interactive() {
		return nil, nil
	}
	return s.loadTests(ctx, version, store.ListTestsParams{RowLimit: limit})
}

// SavedTest is a test together with the version whose signature describes it.
type SavedTest struct {
	Test
	Version Version
	Added   bool // false if it was there already
}

// RemoveTest leaves a test out of a new version. Earlier verdicts keep it.
func (s *Service) RemoveTest(ctx context.Context, actor access.Actor, slug string, id uuid.UUID) error {
	version, err := s.Extensible(ctx, actor, slug)
	if err != nil {
		return err
	}
	return s.revise(ctx, actor, version, func(r revision) error {
		test, err := r.test(ctx, id)
		if err == nil && test.Name != "" {
			err = r.forgetSetup(test.Name)
		}
		if err != nil {
			return err
		}
		counts, err := r.q.CountTests(ctx, store.CountTestsParams{ProblemID: version.ProblemID, Version: r.head.Version})
		if err != nil {
			return err
		}
		if counts.Total == 1 {
			if r.problem.PublishedVersion != nil {
				return errLastTest(slug)
			}
			// Or a check that is under way would publish the draft without tests.
			if err := r.q.WithdrawPublications(ctx, version.ProblemID); err != nil {
				return err
			}
		}
		return r.changeTests(ctx, "Removed a test", []uuid.UUID{id}, nil)
	})
}

func errLastTest(slug string) error {
	return fault.New(fault.Conflict, "this is the last test of %s: add another before removing it", slug)
}

func (r revision) test(ctx context.Context, id uuid.UUID) (testRow, error) {
	row, err := r.q.GetTest(ctx, store.GetTestParams{ProblemID: r.head.ProblemID, Version: r.head.Version, ID: id})
	if store.IsNotFound(err) {
		return testRow{}, fault.New(fault.NotFound, "the problem has no test %s", id)
	}
	if err != nil {
		return testRow{}, fmt.Errorf("load test %s: %w", id, err)
	}
	return testRow(row), nil
}
