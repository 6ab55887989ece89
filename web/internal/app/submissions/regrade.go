package submissions

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
)

// regradeBatch is how many submissions share one call to the reference, and so one time budget.
const regradeBatch = 100

// storedAnswers is an answer or a sheet, read by another version's signature.
type storedAnswers struct {
	id      uuid.UUID
	inputs  []signatures.Input
	answers []signatures.Value
}

// Regrade grades stored answers and sheets by a version, and returns their judgings by submission without storing them.
// One whose inputs or answers the version does not allow gets none. The caller has authorised this.
func (s *Service) Regrade(ctx context.Context, actor access.Actor, version catalog.Version, ids []uuid.UUID) (map[uuid.UUID]store.CreateAnswerJudgingParams, error) {
	judgings := map[uuid.UUID]store.CreateAnswerJudgingParams{}
	for batch := range slices.Chunk(ids, regradeBatch) {
		rows, err := s.store.ListAnswerContents(ctx, batch)
		if err != nil {
			return nil, err
		}
		var fitting []storedAnswers
		for _, row := range rows {
			inputs, inputErr := version.DecodeInputs(row.Inputs)
			answers, answerErr := version.DecodeValues(row.Answers)
			if cmp.Or(inputErr, answerErr) == nil {
				fitting = append(fitting, storedAnswers{row.ID, inputs, answers})
			}
		}
		if err := s.regrade(ctx, actor, version, fitting, judgings); err != nil {
			return nil, err
		}
	}
	return judgings, nil
}

// regrade grades a batch as one long sheet. It halves one that takes too long, or holds an input that the validator refuses.
func (s *Service) regrade(ctx context.Context, actor access.Actor, version catalog.Version, batch []storedAnswers, judgings map[uuid.UUID]store.CreateAnswerJudgingParams) error {
	if len(batch) == 0 {
		return nil
	}
	all := answered{version: version}
	for _, stored := range batch {
		all.inputs, all.answers = append(all.inputs, stored.inputs...), append(all.answers, stored.answers...)
	}
	graded, err := s.gradeAll(ctx, actor, all)
	if err != nil {
		refusal, half := fault.From(err), len(batch)/2
		disallowed := slices.ContainsFunc(refusal.Details, func(d fault.Detail) bool { return d.Field == "input" })
		switch {
		case disallowed && half == 0:
			return nil
		case !disallowed && refusal.Code != fault.TooLarge || half == 0:
			return err
		}
		if err := s.regrade(ctx, actor, version, batch[:half], judgings); err != nil {
			return err
		}
		return s.regrade(ctx, actor, version, batch[half:], judgings)
	}
	start := 0
	for _, stored := range batch {
		end := start + len(stored.inputs)
		judgings[stored.id], start = excerpt(graded, stored.id, start, end), end
	}
	return nil
}

func (s *Service) gradeAll(ctx context.Context, actor access.Actor, all answered) (store.CreateAnswerJudgingParams, error) {
	expected, err := s.catalog.Expected(ctx, actor, all.version, all.inputs)
	if err != nil {
		return store.CreateAnswerJudgingParams{}, err
	}
	right, err := s.catalog.Accepts(ctx, actor, all.version, all.inputs, expected, all.answers)
	return all.grade(expected, right), err
}

// excerpt is the judging of the questions from start to just before end.
func excerpt(all store.CreateAnswerJudgingParams, submission uuid.UUID, start, end int) store.CreateAnswerJudgingParams {
	judging := store.CreateAnswerJudgingParams{
		ID: store.NewID(), SubmissionID: submission, ProblemID: all.ProblemID, ProblemVersion: all.ProblemVersion,
		Verdict: string(judge.Accepted), Total: end - start, Verdicts: all.Verdicts[start:end], Expected: all.Expected[start:end],
	}
	for _, verdict := range judging.Verdicts {
		if verdict == string(judge.Accepted) {
			judging.Passed++
		} else {
			judging.Verdict = verdict
		}
	}
	judging.Score = judge.Score(judging.Passed, judging.Total)
	return judging
}
