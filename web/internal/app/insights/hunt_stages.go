package insights

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"gavel/judge/worker"
	"gavel/store"
	"gavel/web/internal/app/catalog"
)

// Stage is how far a hunt has come.
type Stage string

// The stages. Measuring runs every program on every proposal, and is left out if there are none.
const (
	Searching Stage = "searching"
	Measuring Stage = "measuring"
	Done      Stage = "done"
	Stopped   Stage = "stopped"
)

const stoppedReason = "the hunt was stopped"

// AdvanceHunt is the job that follows a hunt's task. It ends the stage if all of that stage's tasks are done.
func (s *Service) AdvanceHunt(ctx context.Context, task uuid.UUID) error {
	id, err := s.store.GetHuntOfTask(ctx, task)
	if store.IsNotFound(err) {
		return nil // Its stage has ended.
	}
	if err != nil {
		return err
	}
	row, version, err := s.readHunt(ctx, id)
	if err != nil || row.TasksDone < row.Tasks {
		return err
	}
	return s.endStage(ctx, id, version, Stage(row.Hunt.Stage), false)
}

func (s *Service) readHunt(ctx context.Context, id uuid.UUID) (row store.GetHuntRow, version catalog.Version, err error) {
	if row, err = s.store.GetHunt(ctx, id); err == nil {
		version, err = s.catalog.Version(ctx, row.Hunt.ProblemID, row.Slug, row.Hunt.ProblemVersion)
	}
	return row, version, err
}

func (s Stage) running() bool { return s == Searching || s == Measuring }

// endStage folds the tasks' results into the findings and starts what follows, in one transaction.
func (s *Service) endStage(ctx context.Context, id uuid.UUID, version catalog.Version, seen Stage, stop bool) error {
	var outcomes []outcome
	err := s.store.InTx(ctx, func(q *store.Queries) error {
		hunt, err := q.LockHunt(ctx, id)
		stage := Stage(hunt.Stage)
		if err != nil || !stage.running() || stage != seen && !stop {
			return err // Somebody else was first.
		}
		var found findings
		if err := json.Unmarshal(hunt.Findings, &found); err != nil {
			return err
		}
		if outcomes, err = takeOutcomes(ctx, q, id); err != nil {
			return err
		}
		if stage == Measuring {
			found.addCatches(outcomes)
		} else if err := found.addSearches(version, outcomes); err != nil {
			return err
		}
		next := Done
		switch {
		case stop:
			next = Stopped
		case stage == Searching && len(found.Proposals) > 0:
			next = Measuring
			if err := measure(ctx, q, hunt, version, found.Proposals, outcomes); err != nil {
				return err
			}
		}
		stored, err := json.Marshal(found)
		if err != nil {
			return err
		}
		return q.SetHuntStage(ctx, store.SetHuntStageParams{ID: id, Stage: string(next), Findings: stored})
	})
	if err == nil {
		s.logGaps(id, version, outcomes)
	}
	return err
}

// logGaps logs each cause for which programs could not be tried, once.
func (s *Service) logGaps(id uuid.UUID, version catalog.Version, outcomes []outcome) {
	var failed findings
	for _, o := range outcomes {
		if o.failure != "" && o.failure != stoppedReason {
			failed.skip(len(o.SubmissionIds), o.failure)
		}
	}
	for _, gap := range failed.Gaps {
		s.logger.Error("a hunt could not try some programs", "hunt", id, "problem", version.Slug, "submissions", gap.Submissions, "error", gap.Reason)
	}
}

func takeOutcomes(ctx context.Context, q *store.Queries, id uuid.UUID) ([]outcome, error) {
	if err := q.DeleteHuntWork(ctx, id); err != nil {
		return nil, err
	}
	tasks, err := q.TakeHuntTasks(ctx, id)
	if err != nil {
		return nil, err
	}
	outcomes := make([]outcome, len(tasks))
	for i, task := range tasks {
		o := &outcomes[i]
		o.program = program{Language: task.Language, SubmissionIds: task.SubmissionIds}
		switch {
		case task.Result != nil:
			if err := json.Unmarshal(task.Result, &o.HuntResult); err != nil {
				return nil, err
			}
			o.failure = o.AuthorError
		case task.Fault != "":
			o.failure = "the judge failed: " + task.Fault
		default:
			o.failure = stoppedReason
		}
	}
	return outcomes, nil
}

func measure(ctx context.Context, q *store.Queries, hunt store.Hunt, version catalog.Version, proposals []proposal, searched []outcome) error {
	var request worker.HuntRequest
	for _, p := range proposals {
		request.Inputs, request.Expected = append(request.Inputs, p.Input), append(request.Expected, p.Expected)
	}
	programs := make([]program, len(searched))
	for i, o := range searched {
		programs[i] = o.program
	}
	return enqueue(ctx, q, hunt, version, worker.CatchKind, request, programs)
}
