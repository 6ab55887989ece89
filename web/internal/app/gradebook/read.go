package gradebook

import (
	"context"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
)

// Book returns a course's whole gradebook, to its staff.
func (s *Service) Book(ctx context.Context, actor access.Actor, slug string) (Book, error) {
	course, err := enrolment.Find(ctx, s.store.Queries, actor, slug, enrolment.Assistant, access.Read)
	if err != nil {
		return Book{}, err
	}
	students, err := listStudents(ctx, s.store.Queries, course, "")
	if err != nil {
		return Book{}, err
	}
	return s.termOf(ctx, actor, course, students)
}

// Report returns a book of one row, to that student and to the course's staff.
func (s *Service) Report(ctx context.Context, actor access.Actor, slug, username string) (Book, error) {
	course, err := enrolment.Find(ctx, s.store.Queries, actor, slug, enrolment.Student, access.Read)
	if err != nil {
		return Book{}, err
	}
	student, err := s.student(ctx, actor, course, username)
	if err != nil {
		return Book{}, err
	}
	return s.termOf(ctx, actor, course, []Student{student})
}

func (s *Service) termOf(ctx context.Context, actor access.Actor, course enrolment.Course, students []Student) (Book, error) {
	assignments, err := course.Assignments(ctx, s.store.Queries)
	if err != nil {
		return Book{}, err
	}
	return s.bookFor(ctx, actor, course, students, assignments...)
}

// Standing returns the actor's own grade for an assignment. Staff get what their own submissions would earn.
func (s *Service) Standing(ctx context.Context, actor access.Actor, courseSlug, assignmentSlug string) (Grade, error) {
	course, assignment, err := s.find(ctx, actor, courseSlug, assignmentSlug, enrolment.Student, access.Read)
	if err != nil {
		return Grade{}, err
	}
	book, err := s.bookFor(ctx, actor, course, self(actor), assignment)
	if err != nil {
		return Grade{}, err
	}
	return book.Rows[0].Grades[0], nil
}

func (s *Service) find(ctx context.Context, actor access.Actor, courseSlug, assignmentSlug string, role enrolment.Role, scope access.Scope) (enrolment.Course, enrolment.Assignment, error) {
	course, err := enrolment.Find(ctx, s.store.Queries, actor, courseSlug, role, scope)
	if err != nil {
		return course, enrolment.Assignment{}, err
	}
	assignment, err := course.Assignment(ctx, s.store.Queries, assignmentSlug)
	return course, assignment, err
}

// Visible returns what the actor may see of a gradebook: all of it for staff, and for a student their own row.
func (s *Service) Visible(ctx context.Context, actor access.Actor, slug string) (Book, error) {
	course, err := enrolment.Find(ctx, s.store.Queries, actor, slug, enrolment.Student, access.Read)
	if err != nil {
		return Book{}, err
	}
	if course.Is(enrolment.Assistant) {
		return s.Book(ctx, actor, slug)
	}
	return s.Report(ctx, actor, slug, actor.Username)
}
