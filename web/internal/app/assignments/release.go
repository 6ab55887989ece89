package assignments

import (
	"context"
	"time"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
)

// LastClose is when the assignment has closed for all these students.
func (v View) LastClose(students []Student) time.Time {
	policy := v.Policy
	for _, student := range students {
		if student.DueAt != nil {
			policy = policy.Extended(*student.DueAt)
		}
	}
	return policy.ClosesAt()
}

// SetReleased lets those for whom an exam has closed see its answers while others still sit it, or takes that back.
func (s *Service) SetReleased(ctx context.Context, actor access.Actor, course, slug string, released bool) error {
	found, err := s.find(ctx, actor, course, slug, enrolment.Assistant, access.Teach)
	if err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		v, err := lock(ctx, q, found)
		switch {
		case err != nil || v.AnswersReleased == released:
			return err
		case released && !v.Exam:
			return fault.New(fault.Conflict, "%s is not an exam, so it withholds no answers", v.Slug)
		case released && !v.Policy.IsClosed(time.Now()):
			return fault.New(fault.Conflict, "the answers can be released once %s has closed for the class, on %s", v.Slug, v.clock(v.Policy.ClosesAt()))
		}
		if err := q.SetAnswersReleased(ctx, store.SetAnswersReleasedParams{ID: v.ID, AnswersReleased: released}); err != nil {
			return err
		}
		change := audit.Change{Area: audit.Results, Action: "answers_withheld", Summary: "Answers to " + v.Slug + " withheld again", Course: v.Course.ID}
		if released {
			change.Action, change.Summary = "answers_released", "Answers to "+v.Slug+" released"
		}
		return audit.Record(ctx, q, actor, change)
	})
}
