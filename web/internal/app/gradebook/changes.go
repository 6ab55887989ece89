package gradebook

import (
	"context"

	"github.com/google/uuid"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/grading"
)

// Change is how one student's points for an assignment would move.
type Change struct {
	Student
	From, To grading.Points
	// Overridden says that the submissions would earn something else, but an override keeps From and To equal.
	Overridden bool
}

// Changes tells staff whose grades would change if those submissions, by ID, had those scores.
func (s *Service) Changes(ctx context.Context, actor access.Actor, courseSlug, assignmentSlug string, scores map[uuid.UUID]float64) ([]Change, error) {
	course, assignment, err := s.find(ctx, actor, courseSlug, assignmentSlug, enrolment.Assistant, access.Read)
	if err != nil {
		return nil, err
	}
	students, err := listStudents(ctx, s.store.Queries, course, "")
	if err != nil {
		return nil, err
	}
	assignments := []enrolment.Assignment{assignment}
	found, err := readRecords(ctx, s.store.Queries, students, assignments)
	if err != nil {
		return nil, err
	}
	before := found.book(course, students, assignments)
	found.rescore(scores)
	changes := []Change{}
	for _, row := range before.Rows {
		if from, to := row.Grades[0], found.grade(&assignment, row.ID); from.Computed() != to.Computed() {
			changes = append(changes, Change{Student: row.Student, From: from.Points, To: to.Points, Overridden: to.Override != nil})
		}
	}
	return changes, nil
}

func (r records) rescore(scores map[uuid.UUID]float64) {
	for _, attempts := range r.attempts.lists {
		for i := range attempts {
			if score, ok := scores[attempts[i].ID]; ok {
				attempts[i].Score, attempts[i].State = score, grading.Judged
			}
		}
	}
}
