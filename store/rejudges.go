package store

import (
	"context"

	"github.com/google/uuid"
)

// BackgroundJudging is a judging of code that is not current, with the languages that a worker needs for it.
type BackgroundJudging struct {
	ID, SubmissionID uuid.UUID
	Languages        []string
}

// EnqueueRejudge stores a rejudge's judgings with their jobs, in one statement. Call it in a transaction.
func (q *Queries) EnqueueRejudge(ctx context.Context, rejudge CreateRejudgeParams, judgings []BackgroundJudging) error {
	p := addBackgroundJudgingsParams{
		OwnerID: rejudge.ID, Priority: int(Background) + 1, // River's start at 1
		ProblemID: rejudge.ProblemID, ProblemVersion: rejudge.ProblemVersion,
	}
	for _, judging := range judgings {
		p.Ids, p.SubmissionIds = append(p.Ids, judging.ID), append(p.SubmissionIds, judging.SubmissionID)
		p.JobKinds = append(p.JobKinds, jobKind(judging.Languages))
	}
	return q.addBackgroundJudgings(ctx, p)
}
