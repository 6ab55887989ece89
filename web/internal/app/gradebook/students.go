package gradebook

import (
	"cmp"
	"context"
	"strings"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Student is whom a row grades.
type Student struct {
	ID                             uuid.UUID
	Username, Name, Email, Section string
	// How the course's LMS knows them. Any may be empty.
	given, family, login, number, canvasID string
}

// Label is the student's name, or their username if they have none.
func (s Student) Label() string { return cmp.Or(s.Name, s.Username) }

func self(actor access.Actor) []Student {
	return []Student{{ID: actor.ID, Username: actor.Username, Name: actor.Name}}
}

// listStudents lists a course's students by username: all of them if username is empty.
func listStudents(ctx context.Context, q *store.Queries, course enrolment.Course, username string) ([]Student, error) {
	rows, err := q.ListGradebookStudents(ctx, store.ListGradebookStudentsParams{CourseID: course.ID, Username: username})
	return paging.Map(rows, func(row store.ListGradebookStudentsRow) Student {
		// The roster's spelling comes first: it is the one that the LMS and the staff know.
		name := cmp.Or(strings.TrimSpace(row.GivenName+" "+row.FamilyName), row.Name)
		return Student{
			ID: row.ID, Username: row.Username, Name: name, Email: cmp.Or(row.RosterEmail, row.Email), Section: row.Section,
			given: row.GivenName, family: row.FamilyName, login: row.Login, number: row.StudentID, canvasID: row.CanvasID,
		}
	}), err
}

// student finds one whose grades the actor may see. To a student, no other exists.
func (s *Service) student(ctx context.Context, actor access.Actor, course enrolment.Course, username string) (Student, error) {
	missing := fault.New(fault.NotFound, "you can see no student %q in %s", username, course.Slug)
	if username == "" || !fault.IsPlainLine(username) || !course.Is(enrolment.Assistant) && !strings.EqualFold(username, actor.Username) {
		return Student{}, missing
	}
	found, err := listStudents(ctx, s.store.Queries, course, username)
	if len(found) == 0 {
		return Student{}, cmp.Or[error](err, missing)
	}
	return found[0], err
}
