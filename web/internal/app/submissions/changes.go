package submissions

import (
	"context"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/store"
	"gavel/web/internal/app/paging"
)

// Result is the verdict and score of one judging.
type Result struct {
	Verdict judge.Verdict
	Score   float64
}

// Change is a verdict or score that changed because a rejudge was applied, or undone.
type Change struct {
	At       time.Time
	From, To Result
	Reason   string // of the rejudge
	Undone   bool
	Rejudge  uuid.UUID
}

func (s *Service) changes(ctx context.Context, id uuid.UUID) ([]Change, error) {
	rows, err := s.store.ListVerdictChanges(ctx, id)
	return paging.Map(rows, func(r store.ListVerdictChangesRow) Change {
		return Change{
			At: r.CreatedAt, Reason: r.Reason, Undone: r.Undone, Rejudge: r.RejudgeID,
			From: Result{judge.Verdict(r.OldVerdict), r.OldScore}, To: Result{judge.Verdict(r.NewVerdict), r.NewScore},
		}
	}), err
}
