package gradebook

import (
	"context"
	"slices"
	"time"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
)

// Agenda is what the actor has due and where they stand, across their courses.
type Agenda struct {
	Due      []Due  // by due time
	Studying []Book // of one row each
	Teaching []enrolment.Course
}

// Due is an assignment that still takes the student's work, on time or late.
type Due struct {
	Course enrolment.Course
	Grade
}

// Agenda returns the actor's own.
func (s *Service) Agenda(ctx context.Context, actor access.Actor) (agenda Agenda, err error) {
	courses, err := enrolment.Courses(ctx, s.store.Queries, actor)
	if err != nil {
		return agenda, err
	}
	for _, course := range courses {
		if course.Is(enrolment.Assistant) {
			agenda.Teaching = append(agenda.Teaching, course)
			continue
		}
		book, err := s.termOf(ctx, actor, course, self(actor))
		if err != nil {
			return Agenda{}, err
		}
		agenda.Studying = append(agenda.Studying, book)
		for _, grade := range book.Rows[0].Grades {
			if grade.Policy.IsOpen(time.Now()) {
				agenda.Due = append(agenda.Due, Due{course, grade})
			}
		}
	}
	slices.SortStableFunc(agenda.Due, func(a, b Due) int { return a.Policy.DueAt.Compare(b.Policy.DueAt) })
	return agenda, nil
}
