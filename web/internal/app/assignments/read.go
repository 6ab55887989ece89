package assignments

import (
	"context"
	"time"

	"github.com/google/uuid"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/grading"
)

// View is an assignment as one member of its course sees it.
type View struct {
	enrolment.Assignment
	Course enrolment.Course
	Own    grading.Policy // with the member's extension
}

func (v View) clock(at time.Time) string { return at.In(v.Course.Zone).Format("2 Jan 2006 15:04 MST") }

// List returns a course and its assignments by due time. A student gets those that have opened.
func (s *Service) List(ctx context.Context, actor access.Actor, slug string) (enrolment.Course, []View, error) {
	course, err := enrolment.Find(ctx, s.store.Queries, actor, slug, enrolment.Student, access.Read)
	if err != nil {
		return course, nil, err
	}
	all, err := course.Assignments(ctx, s.store.Queries)
	if err != nil {
		return course, nil, err
	}
	policies, err := enrolment.Policies(ctx, s.store.Queries, actor.ID, all...)
	views := make([]View, len(all))
	for i := range all {
		views[i] = View{Assignment: all[i], Course: course, Own: policies[i]}
	}
	return course, views, err
}

// Get returns one of List.
func (s *Service) Get(ctx context.Context, actor access.Actor, course, slug string) (View, error) {
	return s.find(ctx, actor, course, slug, enrolment.Student, access.Read)
}

// Taught returns a course to one who may change its assignments.
func (s *Service) Taught(ctx context.Context, actor access.Actor, slug string) (enrolment.Course, error) {
	return enrolment.Find(ctx, s.store.Queries, actor, slug, enrolment.Instructor, access.Teach)
}

func (s *Service) find(ctx context.Context, actor access.Actor, course, slug string, role enrolment.Role, scope access.Scope) (v View, err error) {
	if v.Course, err = enrolment.Find(ctx, s.store.Queries, actor, course, role, scope); err != nil {
		return View{}, err
	}
	if v.Assignment, err = v.Course.Assignment(ctx, s.store.Queries, slug); err != nil {
		return View{}, err
	}
	policies, err := enrolment.Policies(ctx, s.store.Queries, actor.ID, v.Assignment)
	v.Own = policies[0]
	return v, err
}

// Pin says how an assigned problem's version stands.
type Pin struct {
	Newer       int // the version that a rejudge would move it to, if that judges differently
	Submissions int
	OffPin      int // submissions whose result comes from another version
}

// Pins returns the pins of an assignment that Get returned, by problem ID. A student gets none.
func (s *Service) Pins(ctx context.Context, v View) (map[uuid.UUID]Pin, error) {
	pins := map[uuid.UUID]Pin{}
	if !v.Course.Is(enrolment.Assistant) {
		return pins, nil
	}
	rows, err := s.store.ListPins(ctx, v.ID)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		pin := Pin{Submissions: row.Submissions, OffPin: row.OffPin}
		if pin.Newer, err = s.catalog.NewerVersion(ctx, v.Course.ID, row.Slug, row.ProblemVersion); err != nil {
			return nil, err
		}
		pins[row.ProblemID] = pin
	}
	return pins, nil
}
