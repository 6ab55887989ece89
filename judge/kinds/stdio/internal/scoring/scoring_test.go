package scoring

import (
	"testing"

	"gavel/problems"
)

func TestGrade(t *testing.T) {
	subtasks := &problems.Stdio{Scoring: problems.LegacyScoring, TestGroups: []problems.TestGroup{
		{ContinueOnReject: true, GraderFlags: []string{"ignore_sample"}},
		{Name: "secret", ContinueOnReject: true, GraderFlags: []string{"first_error", "accept_if_any_accepted"}},
		{Name: "secret/a", AcceptScore: 30, GraderFlags: []string{"sum", "min"}},
		{Name: "secret/b", AcceptScore: 70, GraderFlags: []string{"min"}},
	}}
	dependent := &problems.Stdio{Scoring: problems.Scoring2025, TestGroups: []problems.TestGroup{
		{Name: "secret", MaxScore: new(100.0)},
		{Name: "secret/a", MaxScore: new(30.0)},
		{Name: "secret/b", MaxScore: new(70.0), Aggregation: "sum", RequirePass: []string{"secret/a"}},
	}}
	groups := []string{"sample", "secret/a", "secret/a", "secret/b", "secret/b"}
	for _, c := range []struct {
		stdio        *problems.Stdio
		failing, ran int
		earned       float64
	}{
		{subtasks, -1, 5, 100}, {subtasks, 0, 5, 100}, {subtasks, 1, 4, 70}, {subtasks, 4, 5, 30},
		{dependent, -1, 5, 100}, {dependent, 0, 5, 100}, {dependent, 1, 2, 0}, {dependent, 3, 5, 65},
	} {
		ran := 0
		points, err := Grade(c.stdio, groups, func(test int) (Result, error) {
			if ran++; test == c.failing {
				return Result{Verdict: "wrong_answer"}, nil
			}
			return Result{Verdict: Accepted}, nil
		})
		if total := points[""]; err != nil || total.Earned != c.earned || total.Max != 100 || ran != c.ran {
			t.Errorf("%s, failing test %d: %+v after %d tests, %v", c.stdio.Scoring, c.failing, total, ran, err)
		}
	}
}
