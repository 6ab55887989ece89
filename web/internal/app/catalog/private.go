package catalog

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
)

// IsStaff reports whether the actor is an instructor of the site, or on the staff of any course.
func (s *Service) IsStaff(ctx context.Context, actor access.Actor) (bool, error) {
	if actor.Is(access.Instructor) {
		return true, nil
	}
	return s.store.IsCourseStaff(ctx, actor.ID)
}

// StaffedCourses returns the courses to which the actor may make a problem private.
func (s *Service) StaffedCourses(ctx context.Context, actor access.Actor) ([]enrolment.Course, error) {
	courses, err := enrolment.Courses(ctx, s.store.Queries, actor)
	return slices.DeleteFunc(courses, func(c enrolment.Course) bool { return !c.Is(enrolment.Assistant) }), err
}

// staffedCourse returns nil for the empty slug.
func (s *Service) staffedCourse(ctx context.Context, actor access.Actor, slug string) (*uuid.UUID, error) {
	if slug = strings.TrimSpace(slug); slug == "" {
		return nil, nil
	}
	course, err := enrolment.Find(ctx, s.store.Queries, actor, slug, enrolment.Assistant, access.Teach)
	if err != nil && fault.From(err).Code != fault.Internal {
		return nil, fault.Field("course", "course: you are not on the staff of a course %.100q", slug)
	}
	return &course.ID, err
}

// SetCourse makes a problem private to a course or, with the empty slug, open to the whole site.
func (s *Service) SetCourse(ctx context.Context, actor access.Actor, slug, course string) (Definition, error) {
	version, err := s.owned(ctx, actor, access.Teach, slug)
	if err != nil {
		return Definition{}, err
	}
	if course = strings.TrimSpace(course); course == version.Standing.Course {
		return s.describe(ctx, version)
	}
	courseID, err := s.staffedCourse(ctx, actor, course)
	if err != nil {
		return Definition{}, err
	}
	change := audit.Change{Area: audit.Problems, Action: "made_public", Summary: "Opened to the whole site", Problem: version.ProblemID}
	if courseID != nil {
		change.Action, change.Summary, change.Course = "made_private", "Made private to "+course, *courseID
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		changed, err := q.SetProblemCourse(ctx, store.SetProblemCourseParams{ID: version.ProblemID, CourseID: courseID})
		if err != nil {
			return err
		}
		if changed == 0 {
			return fault.New(fault.Conflict, "another course has assigned %s: copy it, and make the copy private", slug)
		}
		return audit.Record(ctx, q, actor, change)
	})
	if err != nil {
		return Definition{}, err
	}
	version.Standing.Course = course // not read again: an instructor of its course may have just given it away
	return s.describe(ctx, version)
}
