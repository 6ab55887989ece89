package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// GradedSubmission is what a grade needs of a submission and its current judging.
type GradedSubmission struct {
	ID, AssignmentID, UserID, ProblemID uuid.UUID
	CreatedAt                           time.Time
	Score                               float64
	Done, JudgeError                    bool
}

const gradedSubmissions = `
SELECT s.id, s.assignment_id, s.user_id, s.problem_id, s.created_at,
    j.score, j.verdict IS NOT NULL, j.verdict IS NOT DISTINCT FROM 'judge_error'
FROM submissions s JOIN judgings j ON j.submission_id = s.id AND j.is_current
WHERE s.assignment_id = ANY ($1)`

// EachGradedSubmission visits the assignments' submissions in no order: one user's, or everybody's if user is nil.
// A gradebook reads a whole term's, so unlike a generated query this neither gathers rows nor reads IDs by way of text.
func (q *Queries) EachGradedSubmission(ctx context.Context, assignments []uuid.UUID, user *uuid.UUID, visit func(GradedSubmission)) error {
	query, args := gradedSubmissions, []any{assignments}
	if user != nil {
		query, args = query+" AND s.user_id = $2", append(args, *user)
	}
	rows, err := q.db.Query(ctx, query, args...)
	if err != nil {
		return err
	}
	var s GradedSubmission
	_, err = pgx.ForEachRow(rows, []any{
		(*[16]byte)(&s.ID), (*[16]byte)(&s.AssignmentID), (*[16]byte)(&s.UserID), (*[16]byte)(&s.ProblemID),
		&s.CreatedAt, &s.Score, &s.Done, &s.JudgeError,
	}, func() error {
		visit(s)
		return nil
	})
	return err
}
