// Package audit holds the log of who changed tests, roles and results. The database refuses to change
// or delete an entry, and the query that adds a version of a problem writes its own.
package audit

import (
	"context"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
)

// Area says what kind of thing was changed, and so who may read of it.
type Area string

// The areas.
const (
	Problems Area = "problems"
	Results  Area = "results"
	Accounts Area = "accounts"
)

// Change is what Record writes down. Each ID is optional, and names what was changed.
type Change struct {
	Area    Area
	Action  string // for programs, such as "role_changed"
	Summary string // for people

	User, Problem, Submission, Rejudge, Course uuid.UUID
}

// Record adds an entry. Give it the transaction that makes the change, so that both happen or neither.
func Record(ctx context.Context, tx *store.Queries, actor access.Actor, change Change) error {
	return tx.AddAuditEntry(ctx, store.AddAuditEntryParams{
		ActorID: orNull(actor.ID), Area: string(change.Area), Action: change.Action, Summary: change.Summary,
		UserID: orNull(change.User), ProblemID: orNull(change.Problem), SubmissionID: orNull(change.Submission),
		RejudgeID: orNull(change.Rejudge), CourseID: orNull(change.Course),
	})
}

func orNull(id uuid.UUID) *uuid.UUID {
	if id == uuid.Nil {
		return nil
	}
	return &id
}
