package rejudges

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
)

// find is the one place that decides who may reach a rejudge: of an assignment, its course's
// instructors; of practice, its author and the site instructors who may see all its submissions.
func find(ctx context.Context, q *store.Queries, actor access.Actor, scope access.Scope, id uuid.UUID) (store.GetRejudgeRow, error) {
	if err := actor.Require(access.Student, scope); err != nil {
		return store.GetRejudgeRow{}, err
	}
	missing := cmp.Or[error](actor.Require(access.Instructor, scope), fault.New(fault.NotFound, "there is no rejudge %s", id))
	row, err := q.GetRejudge(ctx, id)
	switch {
	case store.IsNotFound(err):
		return row, missing
	case err != nil:
		return row, err
	case row.Rejudge.AssignmentID != nil:
		slugs, err := q.GetAssignmentSlugs(ctx, *row.Rejudge.AssignmentID)
		if err == nil {
			_, err = enrolment.Find(ctx, q, actor, slugs.Course, enrolment.Instructor, scope)
		}
		if err != nil && fault.From(err).Code == fault.NotFound {
			return row, missing
		}
		return row, err
	case !actor.Is(access.Instructor):
		return row, missing
	case row.Rejudge.AuthorID == actor.ID:
		return row, nil
	}
	sees, err := q.SeesRejudge(ctx, store.SeesRejudgeParams{Reader: actor.Reader(), ID: id})
	if err == nil && !sees {
		return row, missing
	}
	return row, err
}

// findToMove refuses one who sits an exam with the problem. They see nobody else's work on it, so a rejudge would leave that behind.
func (s *Service) findToMove(ctx context.Context, actor access.Actor, id uuid.UUID) (store.GetRejudgeRow, error) {
	row, err := find(ctx, s.store.Queries, actor, access.Teach, id)
	if err != nil {
		return row, err
	}
	return row, s.catalog.RefuseInExam(ctx, actor, row.Rejudge.ProblemID, "rejudges")
}
