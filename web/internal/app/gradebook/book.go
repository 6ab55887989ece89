package gradebook

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/grading"
	"gavel/web/internal/app/paging"
)

// Book is some students' grades for some assignments. Every page and export reads one, and bookFor makes them all.
type Book struct {
	Course      enrolment.Course
	At          time.Time
	Assignments []enrolment.Assignment
	Rows        []Row

	// leftOut are the assignments that an export lacks. They keep their claim to a column's name.
	leftOut []enrolment.Assignment
	// zeros makes an export write 0 where there is no grade yet.
	zeros bool
}

// Row is one student's grades, in step with the book's assignments.
type Row struct {
	Student
	Grades []Grade
}

// Total is the sum of the grades.
func (r Row) Total() (total grading.Points) {
	for _, grade := range r.Grades {
		total += grade.Points
	}
	return total
}

// HasWithheld reports whether an exam keeps marks out of the total.
func (r Row) HasWithheld() bool {
	return slices.ContainsFunc(r.Grades, func(g Grade) bool { return len(g.Withheld) > 0 })
}

// Possible is the worth of the assignments that have opened.
func (b Book) Possible() (total grading.Points) {
	for _, assignment := range b.Assignments {
		if !b.At.Before(assignment.Policy.OpensAt) {
			total += assignment.Possible()
		}
	}
	return total
}

type cell struct{ assignment, user uuid.UUID }

// records is all that grades are made from.
type records struct {
	at         time.Time
	attempts   attempts
	extensions map[cell]time.Time
	overrides  map[cell]*Override
	exams      map[uuid.UUID]*catalog.Exam // the reader's, by problem
}

// bookFor computes the grades as the actor may see them.
func (s *Service) bookFor(ctx context.Context, actor access.Actor, course enrolment.Course, students []Student, assignments ...enrolment.Assignment) (Book, error) {
	found, err := readRecords(ctx, s.store.Queries, students, assignments)
	if err == nil && !course.Is(enrolment.Assistant) {
		found.exams, err = s.catalog.Exams(ctx, actor)
	}
	if err != nil {
		return Book{}, err
	}
	return found.book(course, students, assignments), nil
}

func readRecords(ctx context.Context, q *store.Queries, students []Student, assignments []enrolment.Assignment) (records, error) {
	r := records{at: time.Now(), attempts: newAttempts(students, assignments), extensions: map[cell]time.Time{}, overrides: map[cell]*Override{}}
	ids := paging.Map(assignments, func(a enrolment.Assignment) uuid.UUID { return a.ID })
	var only *uuid.UUID
	if len(students) == 1 {
		only = &students[0].ID
	}
	extensions, err := q.ListGradebookExtensions(ctx, store.ListGradebookExtensionsParams{AssignmentIds: ids, UserID: only})
	if err != nil {
		return r, err
	}
	for _, row := range extensions {
		r.extensions[cell{row.AssignmentID, row.UserID}] = row.DueAt
	}
	overrides, err := q.ListGradeOverrides(ctx, store.ListGradeOverridesParams{AssignmentIds: ids, UserID: only})
	if err != nil {
		return r, err
	}
	for _, row := range overrides {
		r.overrides[cell{row.AssignmentID, row.UserID}] = &Override{grading.Points(row.Hundredths), row.Reason, row.Author, row.CreatedAt}
	}
	return r, q.EachGradedSubmission(ctx, ids, only, r.attempts.add)
}

func (r records) book(course enrolment.Course, students []Student, assignments []enrolment.Assignment) Book {
	return Book{Course: course, At: r.at, Assignments: assignments, Rows: paging.Map(students, func(student Student) Row {
		row := Row{Student: student, Grades: make([]Grade, len(assignments))}
		for i := range assignments {
			row.Grades[i] = r.grade(&assignments[i], student.ID)
		}
		return row
	})}
}

func (r records) grade(assignment *enrolment.Assignment, user uuid.UUID) Grade {
	key := cell{assignment.ID, user}
	grade := Grade{Assignment: assignment, Policy: assignment.Policy.Extended(r.extensions[key]), Override: r.overrides[key]}
	grade.Lines = make([]grading.Line, len(assignment.Problems))
	for i, problem := range assignment.Problems {
		attempts := r.attempts.of(user, assignment.ID, problem.ProblemID)
		line := grade.Policy.Grade(problem.Points, attempts)
		if exam := r.exams[problem.ProblemID]; exam != nil && problem.SheetQuestions > 0 {
			shown := slices.DeleteFunc(slices.Clone(attempts), func(a grading.Attempt) bool { return exam.HidesMarks(assignment.ID, a.ReceivedAt) })
			if used := line.Used; len(shown) < len(attempts) {
				line, grade.Withheld = grade.Policy.Grade(problem.Points, shown), append(grade.Withheld, i)
				line.Used = used
			}
		}
		grade.Lines[i] = line
	}
	if grade.Unopened = r.at.Before(grade.Policy.OpensAt); grade.Unopened {
		return grade
	}
	var override *grading.Points
	if grade.Override != nil {
		override = &grade.Override.Points
	}
	grade.Points = grading.Total(grade.Lines, override)
	return grade
}
