package catalog

import (
	"context"
	"errors"
	"math"
	"slices"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// UnfitTest is a test to which the latest version has no answer, with its input
// as JSON. It blocks publishing until it fits again or its author drops it.
type UnfitTest = store.ListUnfitTestsRow

// DropUnfitTests gives up the tests that no longer fit. The published version keeps them.
func (s *Service) DropUnfitTests(ctx context.Context, actor access.Actor, slug string) error {
	version, err := s.owned(ctx, actor, access.Teach, slug)
	if err != nil {
		return err
	}
	return s.revise(ctx, actor, version, func(r revision) error { return r.q.ClearUnfitTests(ctx, version.ProblemID) })
}

func (r revision) setAside(ctx context.Context, tests []UnfitTest) error {
	rows := store.AddUnfitTestsParams{ProblemID: r.problem.ID}
	for _, test := range tests {
		rows.Ids, rows.Names = append(rows.Ids, test.ID), append(rows.Names, test.Name)
		rows.InputHashes = append(rows.InputHashes, store.Hash(test.Input))
		rows.Visible = append(rows.Visible, test.Visible)
		rows.GroupNames = append(rows.GroupNames, test.GroupName)
		rows.Reasons = append(rows.Reasons, judge.Printable([]byte(test.Reason)))
	}
	return r.q.AddUnfitTests(ctx, rows)
}

// refitted is a problem's tests under a new definition.
type refitted struct {
	tests   []testState
	unfit   []UnfitTest
	changed int // tests whose expected output is another now
}

// refit carries a version's tests, and those that were unfit, over to the next definition.
func (s *Service) refit(ctx context.Context, actor access.Actor, from, next Version) (result refitted, err error) {
	rows, err := s.store.ListTests(ctx, store.ListTestsParams{ProblemID: from.ProblemID, Version: from.Number, WithHidden: true, RowLimit: math.MaxInt32})
	if err != nil {
		return result, err
	}
	waiting, err := s.store.ListUnfitTests(ctx, from.ProblemID)
	if err != nil {
		return result, err
	}
	for _, test := range waiting {
		rows = append(rows, testRow{ID: test.ID, Name: test.Name, Visible: test.Visible, GroupName: test.GroupName, Input: test.Input})
	}
	fits, err := s.fit(ctx, actor, from.Signature, next, paging.Map(rows, func(r testRow) []byte { return r.Input }))
	seen := map[string]bool{}
	for i, fit := range fits {
		switch row := rows[i]; {
		case fit.expected == nil:
			result.unfit = append(result.unfit, UnfitTest{ID: row.ID, Name: row.Name, Visible: row.Visible, GroupName: row.GroupName, Input: fit.input, Reason: fit.reason})
		case !seen[string(fit.input)]:
			if row.Expected != nil && !slices.Equal(row.Expected, fit.expected) {
				result.changed++
			}
			seen[string(fit.input)], row.Input, row.Expected = true, fit.input, fit.expected
			result.tests = append(result.tests, stateOf(row))
		}
	}
	if err != nil {
		return result, err
	}
	return result, s.store.PutBlobs(ctx, paging.Map(result.unfit, func(t UnfitTest) []byte { return t.Input }))
}

// fitted is an input under another definition: it has an expected output, or else a reason.
type fitted struct {
	input, expected []byte
	reason          string
}

// fit answers inputs that were written for one signature by another version, and keeps the answers.
func (s *Service) fit(ctx context.Context, actor access.Actor, from signatures.Signature, to Version, inputs [][]byte) ([]fitted, error) {
	fits := make([]fitted, len(inputs))
	var positions []int
	for i, stored := range inputs {
		input, err := convertInput(from, to.Signature, stored)
		if err != nil {
			fits[i] = fitted{input: stored, reason: err.Error()}
			continue
		}
		fits[i].input, positions = to.Signature.EncodeInput(input), append(positions, i)
	}
	solved, err := s.solveAs(ctx, actor, to, worker.SolveEach, paging.Map(positions, func(i int) []byte { return fits[i].input }))
	// Without a reference or a worker the change is still saved; publishing tries again.
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		for _, i := range positions {
			fits[i].reason = refusal.Message
		}
		return fits, nil
	}
	if err != nil {
		return nil, err
	}
	for n, i := range positions {
		if fits[i].expected = solved.outputs[n]; solved.faults[n] != nil {
			fits[i].reason = blame(true, solved.faults[n]).Error()
		}
	}
	return fits, s.keep(ctx, solved)
}

// convertInput reads an input by its names, or by position if parameters were only renamed.
func convertInput(from, to signatures.Signature, stored []byte) (signatures.Input, error) {
	input, err := to.DecodeInput(stored)
	if err == nil || !sameTypes(from.Params, to.Params) {
		return input, err
	}
	input, oldErr := from.DecodeInput(stored)
	if oldErr != nil {
		return nil, err
	}
	return input, to.Validate(input)
}

func sameTypes(a, b []signatures.Param) bool {
	return slices.EqualFunc(a, b, func(p, q signatures.Param) bool { return p.Type == q.Type })
}
