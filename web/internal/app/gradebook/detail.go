package gradebook

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
)

// Detail is one cell of the gradebook, with the submissions behind it, newest first.
type Detail struct {
	Course      enrolment.Course
	Student     Student
	Grade       Grade
	Submissions []Submission
}

// Submission is one attempt at one of the assignment's problems.
type Submission struct {
	ID         uuid.UUID
	Problem    enrolment.Assigned
	ReceivedAt time.Time
	Verdict    string // empty until judged
	Score      float64
	DaysLate   int
	Counts     bool // the grade for its problem comes from it
	Withheld   bool // an exam keeps its verdict and score from the student
}

// Detail returns a grade to its student and to the course's staff.
func (s *Service) Detail(ctx context.Context, actor access.Actor, courseSlug, username, assignmentSlug string) (Detail, error) {
	course, assignment, err := s.find(ctx, actor, courseSlug, assignmentSlug, enrolment.Student, access.Read)
	if err != nil {
		return Detail{}, err
	}
	student, err := s.student(ctx, actor, course, username)
	if err != nil {
		return Detail{}, err
	}
	return s.detail(ctx, actor, course, student, assignment)
}

func (s *Service) detail(ctx context.Context, actor access.Actor, course enrolment.Course, student Student, assignment enrolment.Assignment) (Detail, error) {
	book, err := s.bookFor(ctx, actor, course, []Student{student}, assignment)
	if err != nil {
		return Detail{}, err
	}
	d := Detail{Course: course, Student: student, Grade: book.Rows[0].Grades[0]}
	rows, err := s.store.ListGradeSubmissions(ctx, store.ListGradeSubmissionsParams{AssignmentID: assignment.ID, UserID: student.ID})
	if err != nil {
		return Detail{}, err
	}
	exams, err := s.catalog.Exams(ctx, actor)
	for _, row := range rows {
		i := slices.IndexFunc(assignment.Problems, func(p enrolment.Assigned) bool { return p.ProblemID == row.ProblemID })
		if i >= 0 {
			withheld := slices.Contains(d.Grade.Withheld, i) && exams[row.ProblemID].HidesMarks(assignment.ID, row.CreatedAt)
			if withheld {
				row.Verdict, row.Score = "", 0
			}
			d.Submissions = append(d.Submissions, Submission{
				ID: row.ID, Problem: assignment.Problems[i], ReceivedAt: row.CreatedAt, Verdict: row.Verdict, Score: row.Score,
				DaysLate: d.Grade.Policy.DaysLate(row.CreatedAt), Counts: d.Grade.Lines[i].Counted.ID == row.ID, Withheld: withheld,
			})
		}
	}
	return d, err
}
