package gradebook

import (
	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/grading"
)

type task struct{ assignment, problem uuid.UUID }

// attempts is a table of students by tasks. Two small maps stay in the processor's cache, where one of every pair would not.
type attempts struct {
	rows    map[uuid.UUID]int
	columns map[task]int
	lists   [][]grading.Attempt
}

func newAttempts(students []Student, assignments []enrolment.Assignment) attempts {
	a := attempts{rows: map[uuid.UUID]int{}, columns: map[task]int{}}
	for i, student := range students {
		a.rows[student.ID] = i
	}
	for _, assignment := range assignments {
		for _, problem := range assignment.Problems {
			a.columns[task{assignment.ID, problem.ProblemID}] = len(a.columns)
		}
	}
	a.lists = make([][]grading.Attempt, len(students)*len(a.columns))
	return a
}

// place finds none for the work of staff or former students, or for a problem that is no longer assigned.
func (a attempts) place(user, assignment, problem uuid.UUID) (int, bool) {
	row, enrolled := a.rows[user]
	column, assigned := a.columns[task{assignment, problem}]
	return column*len(a.rows) + row, enrolled && assigned
}

func (a attempts) of(user, assignment, problem uuid.UUID) []grading.Attempt {
	if i, ok := a.place(user, assignment, problem); ok {
		return a.lists[i]
	}
	return nil
}

func (a attempts) add(s store.GradedSubmission) {
	attempt := grading.Attempt{ID: s.ID, ReceivedAt: s.CreatedAt, Score: s.Score}
	if s.JudgeError {
		attempt.State = grading.Faulted
	} else if !s.Done {
		attempt.State = grading.Pending
	}
	if i, ok := a.place(s.UserID, s.AssignmentID, s.ProblemID); ok {
		a.lists[i] = append(a.lists[i], attempt)
	}
}
