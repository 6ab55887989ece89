package webtest

import (
	"cmp"
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/enrolment"
)

// AddCourse creates a course in New York's time zone, with one instructor and any students.
func (s *Site) AddCourse(t testing.TB, slug string, instructor User, students ...User) uuid.UUID {
	t.Helper()
	id := store.NewID()
	must(t, s.Store.CreateCourse(t.Context(), store.CreateCourseParams{ID: id, Slug: slug, Title: "Course " + slug, TimeZone: "America/New_York"}))
	s.Enrol(t, id, instructor, enrolment.Instructor)
	for _, student := range students {
		s.Enrol(t, id, student, enrolment.Student)
	}
	return id
}

// Enrol gives a user a role in a course, which they have accepted.
func (s *Site) Enrol(t testing.TB, course uuid.UUID, user User, role enrolment.Role) {
	t.Helper()
	must(t, s.Store.SetMemberRole(t.Context(), store.SetMemberRoleParams{CourseID: course, UserID: user.ID, Role: string(role)}))
	_, err := s.Store.SetAccepted(t.Context(), store.SetAcceptedParams{CourseID: course, UserID: user.ID, Accepted: true})
	must(t, err)
}

// AddAssignment stores an assignment of code problems worth 10 points each. Unless
// the row says otherwise, it opened a month ago and is due tomorrow.
func (s *Site) AddAssignment(t testing.TB, row store.CreateAssignmentParams, problems ...string) uuid.UUID {
	t.Helper()
	row.ID, row.Title, row.Keep = store.NewID(), cmp.Or(row.Title, row.Slug), cmp.Or(row.Keep, "best")
	row.OpensAt, row.DueAt = cmp.Or(row.OpensAt, time.Now().AddDate(0, -1, 0)), cmp.Or(row.DueAt, time.Now().AddDate(0, 0, 1))
	row.Languages = append([]string{}, row.Languages...)
	must(t, s.Store.CreateAssignment(t.Context(), row))
	for i, slug := range problems {
		problem, err := s.Store.GetProblem(t.Context(), slug)
		must(t, err)
		must(t, s.Store.AssignProblem(t.Context(), store.AssignProblemParams{
			AssignmentID: row.ID, ProblemID: problem.ID, ProblemVersion: problem.LatestVersion, Position: i, Hundredths: 1000,
		}))
	}
	return row.ID
}
