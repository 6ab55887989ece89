package submissions

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
)

// FindToRejudge returns a submission to one who may rejudge it.
func (s *Service) FindToRejudge(ctx context.Context, actor access.Actor, id uuid.UUID) (Summary, error) {
	row, _, err := s.findToTeach(ctx, actor, id, enrolment.Instructor)
	return summaryFrom(row), err
}

// FindToRetry returns a submission to one who may retry it after a judge error.
func (s *Service) FindToRetry(ctx context.Context, actor access.Actor, id uuid.UUID) (Summary, error) {
	row, _, err := s.findToTeach(ctx, actor, id, enrolment.Assistant)
	return summaryFrom(row), err
}

// findToTeach returns practice to a site instructor, and work for an assignment, with its course's ID, to one with the role there.
func (s *Service) findToTeach(ctx context.Context, actor access.Actor, id uuid.UUID, role enrolment.Role) (store.SubmissionSummary, uuid.UUID, error) {
	if err := actor.Require(access.Student, access.Teach); err != nil {
		return store.SubmissionSummary{}, uuid.Nil, err
	}
	row, err := s.find(ctx, actor, id)
	if err != nil || row.AssignmentID == nil {
		return row, uuid.Nil, cmp.Or(actor.Require(access.Instructor, access.Teach), err)
	}
	course, err := enrolment.Find(ctx, s.store.Queries, actor, row.Course, role, access.Teach)
	return row, course.ID, err
}

// TaughtEntry is Entry for the course's instructors only.
func (s *Service) TaughtEntry(ctx context.Context, actor access.Actor, scope access.Scope, target Target, slug string) (Entry, error) {
	if _, err := enrolment.Find(ctx, s.store.Queries, actor, target.Course, enrolment.Instructor, scope); err != nil {
		return Entry{}, err
	}
	return s.entry(ctx, actor, scope, target, slug)
}
