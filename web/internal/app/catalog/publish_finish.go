package catalog

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
)

// FinishCheck is the job that follows the task of a publication, so that a problem is published whether or not anybody waits.
func (s *Service) FinishCheck(ctx context.Context, id uuid.UUID) error {
	check, err := s.store.GetEndedCheck(ctx, id)
	if store.IsNotFound(err) {
		return nil
	}
	if err != nil {
		return err
	}
	var result worker.ImportResult // which holds all that a VerifyResult does
	if check.Result == nil {
		result.Report.Checks = []judge.Check{failedToPublish("The judge failed during the check, so publish again: " + check.Fault)}
	} else if err := json.Unmarshal(check.Result, &result); err != nil {
		return fmt.Errorf("read the result of check %s: %w", id, err)
	}
	return s.store.InTx(ctx, func(q *store.Queries) error { return finishPublication(ctx, q, check.ProblemID, id, result) })
}

func failedToPublish(message string) judge.Check {
	return judge.Check{Name: "Publishing", Level: judge.Failed, Message: message}
}

// reported finishes a publication whose check needed no worker.
func reported(ctx context.Context, problem, id uuid.UUID, report judge.Report) func(*store.Queries) error {
	return func(q *store.Queries) error {
		return finishPublication(ctx, q, problem, id, worker.ImportResult{Sound: report.Sound(), Report: report})
	}
}

// finishPublication stores a check's report, and publishes if it is sound and the definition is still the one checked.
func finishPublication(ctx context.Context, q *store.Queries, problem, id uuid.UUID, result worker.ImportResult) error {
	locked, err := q.LockProblem(ctx, problem)
	if err != nil {
		return err
	}
	asked, err := q.GetPendingPublication(ctx, id)
	if store.IsNotFound(err) {
		return nil // Another server was first.
	}
	if err != nil {
		return err
	}
	version, stands := asked.ProblemVersion.Version, asked.Unedited && !asked.Withdrawn
	switch {
	case stands && result.Found != nil:
		version, err = keepFound(ctx, revision{q: q, problem: locked, author: *cmp.Or(asked.AskedBy, &uuid.UUID{})}, id, asked, result)
	case stands && asked.TestIds != nil && result.TimeMS > 0:
		version, err = completePackage(ctx, q, id, asked, result)
	}
	if err != nil {
		return err
	}
	unfit, err := q.HasUnfitTests(ctx, problem)
	if err != nil {
		return err
	}
	finished := store.SetPublicationReportParams{ID: id}
	if finished.Report, err = json.Marshal(worker.VerifyResult{Sound: result.Sound, Report: result.Report}); err != nil {
		return err
	}
	if stands && result.Sound && !unfit {
		finished.PublishedAs = &version
		if err := publishLatest(ctx, q, problem, version, asked.AskedBy); err != nil {
			return err
		}
	}
	return q.SetPublicationReport(ctx, finished)
}

func publishLatest(ctx context.Context, q *store.Queries, problem uuid.UUID, version int, askedBy *uuid.UUID) error {
	if err := q.PublishLatestVersion(ctx, problem); err != nil {
		return err
	}
	var actor access.Actor
	if askedBy != nil {
		actor.ID = *askedBy
	}
	return audit.Record(ctx, q, actor, audit.Change{
		Area: audit.Problems, Action: "published", Summary: fmt.Sprintf("Published version %d", version), Problem: problem,
	})
}

// keepFound adds a version with the tests and the time limit that were found, and makes it the one checked. If the latest
// has them, it returns that. It starts from the latest, so points and visibility that were set during the check are kept.
func keepFound(ctx context.Context, r revision, id uuid.UUID, asked store.GetPendingPublicationRow, result worker.ImportResult) (int, error) {
	next := asked.ProblemVersion
	problem, problemErr := definitionIn(next)
	latest, latestErr := r.testsOf(ctx, next.Version)
	tests, err := r.settleFound(ctx, result.Found)
	if err := cmp.Or(problemErr, latestErr, err); err != nil || problem.Limits.TimeMS == result.TimeMS && reflect.DeepEqual(latest, tests) {
		return next.Version, err
	}
	problem.Limits.TimeMS = result.TimeMS
	if next.Definition, err = json.Marshal(problem); err != nil {
		return 0, err
	}
	if err := r.addVersionWith(ctx, next, "Found the tests", latest, tests); err != nil {
		return 0, err
	}
	moved := store.MovePublicationParams{ID: id, Version: next.Version + 1, Untouched: asked.CheckedVersion == next.Version}
	return moved.Version, r.q.MovePublication(ctx, moved)
}

// completePackage adds the version that has the time limit and all the answers, and makes it the one checked.
func completePackage(ctx context.Context, q *store.Queries, id uuid.UUID, asked store.GetPendingPublicationRow, result worker.ImportResult) (int, error) {
	latest := asked.ProblemVersion
	problem, err := definitionIn(latest)
	if err != nil {
		return 0, err
	}
	problem.Limits.TimeMS = result.TimeMS
	definition, err := json.Marshal(problem)
	if err != nil {
		return 0, err
	}
	version, err := q.AddProblemVersion(ctx, store.AddProblemVersionParams{
		ProblemID: latest.ProblemID, Definition: definition, Reference: latest.Reference,
		Note: "Worked out what the package leaves open", AuthorID: asked.AskedBy,
	})
	if err != nil {
		return 0, err
	}
	answered := store.AnswerUnfitTestsParams{ProblemID: latest.ProblemID, Version: version}
	var answers [][]byte
	for position, test := range asked.TestIds {
		if answer := result.Answers[position]; answer != nil {
			answered.Ids, answers = append(answered.Ids, test), append(answers, answer)
		}
	}
	answered.ExpectedHashes = store.Hashes(answers)
	if err := q.PutBlobs(ctx, answers); err != nil {
		return 0, err
	}
	if err := q.AnswerUnfitTests(ctx, answered); err != nil {
		return 0, err
	}
	if err := q.DeleteUnfitTests(ctx, store.DeleteUnfitTestsParams{ProblemID: latest.ProblemID, Ids: answered.Ids}); err != nil {
		return 0, err
	}
	return version, q.MovePublication(ctx, store.MovePublicationParams{ID: id, Version: version, Untouched: asked.CheckedVersion == latest.Version})
}
