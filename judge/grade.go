package judge

import (
	"slices"

	"gavel/problems"
)

// Grade runs the tests that can still change the score. The verdict is that of the first failure.
func Grade(task Task, run func(index int) (TestOutcome, error)) (Outcome, error) {
	outcome := Outcome{Verdict: Accepted, Total: len(task.Tests)}
	groups := task.Problem.Groups
	failed := map[int]bool{}
	for _, index := range VisibleFirst(task.Tests) {
		group := GroupOf(groups, task.Tests[index].Group)
		if failed[group] && !task.RunAll {
			continue
		}
		result, err := run(index)
		if err != nil {
			return Outcome{}, err
		}
		outcome.Record(task, index, result)
		failed[group] = failed[group] || result.Verdict != Accepted
	}
	outcome.Score = groupScore(task, failed)
	return outcome, nil
}

// Record adds a test's result, and reports it to the task's Progress. The first failure gives the verdict.
func (o *Outcome) Record(task Task, index int, result TestOutcome) {
	if result.Index = index; task.Progress != nil {
		task.Progress(result)
	}
	o.Tests = append(o.Tests, result)
	o.TimeMS, o.MemoryKB = max(o.TimeMS, result.TimeMS), max(o.MemoryKB, result.MemoryKB)
	if result.Verdict == Accepted {
		o.Passed++
	} else if o.Verdict == Accepted {
		o.Verdict = result.Verdict
	}
}

// VisibleFirst orders the tests so that nothing a program learns from a hidden one can be shown.
func VisibleFirst(tests []Test) []int {
	var visible, hidden []int
	for i, test := range tests {
		if test.Visible {
			visible = append(visible, i)
		} else {
			hidden = append(hidden, i)
		}
	}
	return append(visible, hidden...)
}

// GroupOf returns the index of the group that a test counts toward: the one it
// names, or else the last. It is -1 where there are no groups.
func GroupOf(groups []problems.Group, name string) int {
	if i := slices.IndexFunc(groups, func(g problems.Group) bool { return g.Name == name }); i >= 0 {
		return i
	}
	return len(groups) - 1
}

// groupScore is the share of the points earned. A group without tests has none to give.
func groupScore(task Task, failed map[int]bool) float64 {
	var earned, possible float64
	anyFailed := failed[-1]
	for i, group := range task.Problem.Groups {
		lost, hasTests := failed[i]
		if hasTests {
			possible += group.Points
		}
		if hasTests && !lost {
			earned += group.Points
		}
		anyFailed = anyFailed || lost
	}
	switch {
	case !anyFailed:
		return 100
	case possible == 0:
		return 0
	}
	return 100 * earned / possible
}
