package courses

import (
	"context"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
)

// SetAccepted says whether a course's staff may see the actor's practice and address. Staff can add any account, so
// being a member says nothing of that. The course's own work is theirs to see either way.
func (s *Service) SetAccepted(ctx context.Context, actor access.Actor, slug string, accepted bool) error {
	return s.store.InTx(ctx, func(q *store.Queries) error {
		course, err := enrolment.Find(ctx, q, actor, slug, enrolment.Student, access.Submit)
		if err != nil {
			return err
		}
		return setAccepted(ctx, q, actor, course.ID, slug, accepted)
	})
}

func setAccepted(ctx context.Context, q *store.Queries, actor access.Actor, course uuid.UUID, slug string, accepted bool) error {
	changed, err := q.SetAccepted(ctx, store.SetAcceptedParams{CourseID: course, UserID: actor.ID, Accepted: accepted})
	if err != nil || changed == 0 {
		return err
	}
	if accepted {
		return record(ctx, q, actor, course, actor.ID, "member_accepted", "Showed their practice and address to the staff of "+slug)
	}
	return record(ctx, q, actor, course, actor.ID, "member_withdrew", "Hid their practice and address from the staff of "+slug)
}
