package judge

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gavel/problems"
)

// gradeFailing grades a program that fails the tests whose Expected is false.
func gradeFailing(task Task) (outcome Outcome, ran []int) {
	task.Progress = func(result TestOutcome) { ran = append(ran, result.Index) }
	outcome, _ = Grade(task, func(index int) (TestOutcome, error) {
		if task.Tests[index].Expected == false {
			return TestOutcome{Verdict: WrongAnswer}, nil
		}
		return TestOutcome{Verdict: Accepted}, nil
	})
	return outcome, ran
}

func TestPassFailStopsAtTheFirstFailureAndRunsVisibleTestsFirst(t *testing.T) {
	outcome, ran := gradeFailing(Task{Tests: []Test{{}, {Expected: false}, {}, {Visible: true}}})
	if !slices.Equal(ran, []int{3, 0, 1}) || outcome.Verdict != WrongAnswer || outcome.Score != 0 || outcome.Passed != 2 || outcome.Total != 4 {
		t.Errorf("ran %v: %+v", ran, outcome)
	}
}

func TestGroupsGivePartialScores(t *testing.T) {
	problem := problems.Problem{Groups: []problems.Group{{Name: "small", Points: 3}, {Name: "empty", Points: 50}, {Name: "large", Points: 9}}}
	outcome, ran := gradeFailing(Task{Problem: problem, Tests: []Test{
		{Expected: false}, {Group: "large"}, {Group: "small"}, {Group: "small"},
	}})
	if !slices.Equal(ran, []int{0, 2, 3}) || outcome.Verdict != WrongAnswer || outcome.Score != 25 {
		t.Errorf("ran %v: %+v", ran, outcome)
	}
}

func TestSkippingTestsNeverChangesVerdictOrScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var task Task
		names := []string{"a", "b", "c", ""}
		for _, name := range names[:rapid.IntRange(0, 3).Draw(t, "groups")] {
			task.Problem.Groups = append(task.Problem.Groups, problems.Group{Name: name, Points: float64(rapid.IntRange(1, 9).Draw(t, "points"))})
		}
		task.Tests = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Test {
			return Test{Expected: rapid.Bool().Draw(t, "passes"), Visible: rapid.Bool().Draw(t, "visible"), Group: rapid.SampledFrom(names).Draw(t, "group")}
		}), 1, 8).Draw(t, "tests")
		quick, _ := gradeFailing(task)
		task.RunAll = true
		full, _ := gradeFailing(task)
		if quick.Verdict != full.Verdict || quick.Score != full.Score || (full.Score == 100) != (full.Verdict == Accepted) {
			t.Fatalf("%+v against %+v", quick, full)
		}
	})
}

func TestScore(t *testing.T) {
	for counts, want := range map[[2]int]float64{{0, 0}: 0, {0, 3}: 0, {1, 8}: 12.5, {49, 49}: 100} {
		if got := Score(counts[0], counts[1]); got != want {
			t.Errorf("Score%v = %v, want %v", counts, got, want)
		}
	}
}

func TestLabel(t *testing.T) {
	if got := TimeLimitExceeded.Label(); got != "Time limit exceeded" {
		t.Error(got)
	}
}
