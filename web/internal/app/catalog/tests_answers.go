package catalog

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/problems/formats/testfile"
	"gavel/problems/kinds"
	"gavel/problems/signatures"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// keepTexts turns the long strings of text tests into Files, as a package's are.
func (s *Service) keepTexts(ctx context.Context, version Version, values ...*signatures.Value) (err error) {
	for _, value := range values {
		if text, ok := (*value).(string); ok && err == nil && version.Traits().TextTests {
			*value, err = signatures.ReadText(ctx, s.store.Files(), strings.NewReader(text))
		}
	}
	return err
}

// RunData encodes the tests of a run. Where answers are stated, tests keep theirs, and
// get none if they have none and there is no reference. Call it outside a transaction.
func (s *Service) RunData(ctx context.Context, actor access.Actor, version Version, tests []Test) (inputs, expected [][]byte, err error) {
	var open []int
	expected = make([][]byte, len(tests))
	for i, test := range tests {
		switch {
		case !version.Traits().StatedAnswers:
			open = append(open, i)
		case test.Expected != nil:
			expected[i] = signatures.Encode(test.Expected)
		default:
			if err := s.keepTexts(ctx, version, &test.Input[0]); err != nil {
				return nil, nil, err
			}
			// An exam shows no answer, and a sample of one comes here without its own.
			if judge.ReferenceID(version.Problem) != "" {
				open = append(open, i)
			}
		}
		inputs = append(inputs, version.Signature.EncodeInput(test.Input))
	}
	answers, err := s.runAnswers(ctx, actor, version, paging.Map(open, func(i int) Test { return tests[i] }))
	for n, answer := range answers {
		if answer != nil || !version.Traits().StatedAnswers {
			expected[open[n]] = signatures.Encode(answer)
		}
	}
	return inputs, expected, err
}

// answerRows solves new tests. Where answers may be stated and no reference can give them, the stated ones stand.
func (s *Service) answerRows(ctx context.Context, actor access.Actor, version Version, rows []testfile.Row) (solution, error) {
	inputs := paging.Map(rows, func(r testfile.Row) signatures.Input { return r.Input })
	for i := range rows {
		if err := s.keepTexts(ctx, version, &rows[i].Input[0], &rows[i].Expected); err != nil {
			return solution{}, err
		}
	}
	if !version.Traits().StatedAnswers {
		return s.solve(ctx, actor, version, inputs)
	}
	unstated := slices.ContainsFunc(rows, func(r testfile.Row) bool { return !r.HasExpected })
	if judge.ReferenceID(version.Problem) != "" || unstated {
		if solved, err := s.solve(ctx, actor, version, inputs); err != nil || !version.Interactive() {
			return solved, err
		}
	}
	answers := paging.Map(rows, func(r testfile.Row) signatures.Value { return cmp.Or[signatures.Value](r.Expected, "") })
	return s.keepStated(ctx, paging.Map(inputs, version.Signature.EncodeInput), answers)
}

// keepStated stores answers that are not the reference's.
func (s *Service) keepStated(ctx context.Context, inputs [][]byte, answers []signatures.Value) (solution, error) {
	stated := solution{inputs: inputs, outputs: paging.Map(answers, signatures.Encode)}
	return stated, s.store.PutBlobs(ctx, slices.Concat(stated.inputs, stated.outputs))
}

// placeTests gives new tests their group: the one asked for, or else the folder that a package would hold them in.
func (v Version) placeTests(tests []ImportedRow, group string) error {
	folders, hasFolders := kinds.Of(v.Problem).(kinds.Folders)
	for i := range tests {
		test, placed := &tests[i], true
		if test.Visible && v.Interactive() {
			return errNeverShown
		}
		if test.Group = group; group == "" && len(v.Groups) == 0 && hasFolders {
			test.Group, placed = folders.FolderFor(v.Problem, test.Visible)
		}
		if !placed {
			return fault.Field("group", "group is missing: %s is scored by groups, so give one of %s", v.Slug, strings.Join(v.TestGroupNames(), ", "))
		}
	}
	return nil
}
