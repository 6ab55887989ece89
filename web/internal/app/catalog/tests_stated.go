package catalog

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems"
	"gavel/problems/formats/testfile"
	"gavel/problems/kinds"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// checkStated refuses new tests' answers that the problem's rule cannot use.
func checkStated(problem problems.Problem, rows []testfile.Row) error {
	rules, ok := kinds.Of(problem).(kinds.AnswerRules)
	var faults testfile.Errors
	for i := 0; ok && i < len(rows) && len(faults) < testfile.MaxErrors; i++ {
		if err := rules.CheckAnswer(problem, "", rows[i].Expected); err != nil {
			faults = append(faults, testfile.LineError{Line: rows[i].Line, Message: fmt.Sprint("expected ", err)})
		}
	}
	if faults != nil {
		return faults
	}
	return nil
}

// checkKeptAnswers refuses an edit under whose rule some test's answer could not be used.
func (s *Service) checkKeptAnswers(ctx context.Context, latest Version, problem problems.Problem) error {
	rules, ok := kinds.Of(problem).(kinds.AnswerRules)
	if !ok || !kinds.TraitsOf(problem).DescribesOutputs {
		return nil
	}
	rows, err := s.answeredTests(ctx, latest)
	if err != nil {
		return err
	}
	tests, err := latest.decodeTests(rows...)
	for i, test := range tests {
		if err := rules.CheckAnswer(problem, test.Name, test.Expected); err != nil {
			return fault.Field(rules.RuleField(), "the answer of test %d %v", i+1, err)
		}
	}
	return err
}

// restatingTimeMS bounds the reference's runs while the problem has no time limit yet.
const restatingTimeMS = 30_000

// restate adds a version in which the answers have the reference's prompts only if those are compared, unless they do already.
// If the reference cannot be asked, the answers stay, and the check before publishing says why.
func (s *Service) restate(ctx context.Context, actor access.Actor, slug string) error {
	version, err := s.owned(ctx, actor, access.Teach, slug)
	if err != nil {
		return err
	}
	rows, err := s.answeredTests(ctx, version)
	if err != nil || len(rows) == 0 {
		return err
	}
	version.Limits.TimeMS = cmp.Or(version.Limits.TimeMS, restatingTimeMS)
	request := worker.ReferenceRequest{Action: worker.RestateAnswers, Problem: version.Problem}
	for _, row := range rows {
		request.Inputs, request.Expected = append(request.Inputs, row.Input), append(request.Expected, row.Expected)
		request.Names, request.Groups = append(request.Names, row.Name), append(request.Groups, row.GroupName)
	}
	var result worker.ReferenceResult
	if judge.ReferenceID(version.Problem) == "" {
		result, err = request.Answer(ctx, (*judge.Machine)(nil).Load(version.Problem).WithFiles(s.store.Files()))
	} else {
		result, err = s.askReference(ctx, actor, version, request)
	}
	if _, refused := errors.AsType[*fault.Error](err); refused {
		return nil
	}
	var closed []uuid.UUID
	var opened []testRow
	for i, answer := range result.Outputs {
		if row := rows[i]; !bytes.Equal(answer, row.Expected) {
			row.Expected = answer
			closed, opened = append(closed, row.ID), append(opened, row)
		}
	}
	if err != nil || opened == nil {
		return err
	}
	return s.revise(ctx, actor, version, func(r revision) error {
		if r.head.Version != version.Number {
			return errOvertaken
		}
		if err := r.q.PutBlobs(ctx, result.Outputs); err != nil {
			return err
		}
		return r.changeTests(ctx, "Fitted the answers to the setting for prompts", closed, opened)
	})
}

func (s *Service) answeredTests(ctx context.Context, version Version) ([]testRow, error) {
	return s.store.ListTests(ctx, store.ListTestsParams{ProblemID: version.ProblemID, Version: version.Number, WithHidden: true, RowLimit: math.MaxInt32})
}
