package catalog

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
)

// variants are the built-in problems that are one game under two rules.
var variants = []string{"can-i-win", "can-i-win-classic"}

// Exam is what keeps a problem's answers from a student.
type Exam struct {
	Course string    // its title
	Until  time.Time // when it closes for the student, in the course's zone
}

// Reason says why answers are withheld, and until when.
func (e *Exam) Reason() string {
	return fmt.Sprintf("this problem, or one like it, is in an exam of %s, which closes for you on %s (%s)",
		e.Course, e.Until.Format("Mon 2 Jan 2006, 15:04 MST"), e.Until.Location())
}

// Refuse refuses something, named in the plural: "practice answers". The nil Exam refuses nothing.
func (e *Exam) Refuse(what string) error {
	if e == nil {
		return nil
	}
	return fault.New(fault.Forbidden, "%s are closed for now: %s", what, e.Reason())
}

// Exams returns the problems whose answers are kept from the actor, each with the last exam to close.
func (s *Service) Exams(ctx context.Context, actor access.Actor) (map[uuid.UUID]*Exam, error) {
	rows, err := s.store.ListExamProblems(ctx, store.ListExamProblemsParams{UserID: actor.Reader(), Variants: variants})
	if err != nil {
		return nil, err
	}
	exams := map[uuid.UUID]*Exam{}
	for _, row := range rows {
		zone, err := enrolment.LoadZone(row.TimeZone)
		if err != nil {
			return nil, err
		}
		policy := enrolment.PolicyOf(row.Assignment, zone)
		if row.ExtendedTo != nil {
			policy = policy.Extended(*row.ExtendedTo)
		}
		if other := exams[row.ProblemID]; !policy.IsClosed(time.Now()) && (other == nil || policy.ClosesAt().After(other.Until)) {
			exams[row.ProblemID] = &Exam{Course: row.CourseTitle, Until: policy.ClosesAt().In(zone)}
		}
	}
	return exams, nil
}

// Exam returns the exam that keeps a problem's answers from the actor, or nil.
func (s *Service) Exam(ctx context.Context, actor access.Actor, problemID uuid.UUID) (*Exam, error) {
	exams, err := s.Exams(ctx, actor)
	return exams[problemID], err
}

// RefuseInExam is Exam and Refuse in one.
func (s *Service) RefuseInExam(ctx context.Context, actor access.Actor, problemID uuid.UUID, what string) error {
	exam, err := s.Exam(ctx, actor, problemID)
	if err != nil {
		return err
	}
	return exam.Refuse(what)
}
