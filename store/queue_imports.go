package store

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"gavel/judge/worker"
	"gavel/problems"
)

// finishImport ends a publication whose task was to complete its version, so that nobody need wait for it.
func (q *Queries) finishImport(ctx context.Context, taskID uuid.UUID, stored []byte) error {
	if _, err := q.lockCompletedProblem(ctx, taskID); IsNotFound(err) {
		return nil
	} else if err != nil {
		return err
	}
	var result worker.ImportResult
	if err := json.Unmarshal(stored, &result); err != nil {
		return fmt.Errorf("read the result of an import: %w", err)
	}
	// Without a row the problem was edited meanwhile, and FinishPublication will not publish it either.
	row, err := q.getCompletable(ctx, taskID)
	if err == nil && result.TimeMS > 0 {
		err = q.completeVersion(ctx, taskID, row, result)
	}
	if err != nil && !IsNotFound(err) {
		return err
	}
	return q.FinishPublication(ctx, FinishPublicationParams{ID: taskID, Report: stored})
}

// completeVersion adds the version that has the time limit and all the answers, and makes it the one checked.
func (q *Queries) completeVersion(ctx context.Context, publication uuid.UUID, row getCompletableRow, result worker.ImportResult) error {
	latest := row.ProblemVersion
	var problem problems.Problem
	if err := json.Unmarshal(latest.Definition, &problem); err != nil {
		return err
	}
	problem.Limits.TimeMS = result.TimeMS
	definition, err := json.Marshal(problem)
	if err != nil {
		return err
	}
	version, err := q.AddProblemVersion(ctx, AddProblemVersionParams{
		ProblemID: latest.ProblemID, Definition: definition, Reference: latest.Reference,
		Note: "Worked out what the package leaves open", AuthorID: row.AskedBy,
	})
	if err != nil {
		return err
	}
	answered := answerUnfitTestsParams{ProblemID: latest.ProblemID, Version: version}
	var answers [][]byte
	for position, id := range row.TestIds {
		if answer := result.Answers[position]; answer != nil {
			answered.Ids, answers = append(answered.Ids, id), append(answers, answer)
		}
	}
	answered.ExpectedHashes = Hashes(answers)
	if err := q.PutBlobs(ctx, answers); err != nil {
		return err
	}
	if err := q.answerUnfitTests(ctx, answered); err != nil {
		return err
	}
	if err := q.DeleteUnfitTests(ctx, DeleteUnfitTestsParams{ProblemID: latest.ProblemID, Ids: answered.Ids}); err != nil {
		return err
	}
	return q.movePublication(ctx, movePublicationParams{ID: publication, Version: version, Untouched: row.Untouched})
}
