package webtest

import (
	"testing"

	"github.com/google/uuid"

	"gavel/store"
)

// AssignSheet adds a problem to an assignment, worth 10 points and answered on a sheet.
func (s *Site) AssignSheet(t testing.TB, assignment uuid.UUID, slug string, questions int) {
	t.Helper()
	problem, err := s.Store.GetProblem(t.Context(), slug)
	must(t, err)
	must(t, s.Store.AssignProblem(t.Context(), store.AssignProblemParams{
		AssignmentID: assignment, ProblemID: problem.ID, ProblemVersion: problem.LatestVersion, Position: 50, Hundredths: 1000, SheetQuestions: questions,
	}))
}
