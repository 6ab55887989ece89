package judge

import (
	"context"
	"errors"
	"slices"

	"gavel/problems"
)

// Judge compiles a program and runs it on the task's tests, each with fresh
// state. An error is the judge's own fault, never the program's.
func (m *Machine) Judge(ctx context.Context, task Task) (Outcome, error) {
	if len(task.Tests) == 0 {
		return Outcome{}, errors.New("there are no tests to judge by")
	}
	defer m.warmLater(task.Language)
	examiner := m.Examine(task.Problem).WithFiles(task.Files)
	defer examiner.Close()
	program, message, err := m.compileSubmission(ctx, task.Problem, task.Language, task.Code)
	if err != nil {
		return Outcome{}, err
	}
	if program == nil {
		return Outcome{Verdict: CompileError, Total: len(task.Tests), CompileOutput: message}, nil
	}
	defer program.Close()
	run, stop := m.shareTests(ctx, task, examiner, program)
	defer stop()
	// A trial run has only some of the tests, so a package's groups cannot score it.
	if isScored(task.Problem) && !task.RunAll {
		outcome, _, err := gradeScored(task, run)
		return outcome, err
	}
	return grade(task, run)
}

// isScored reports whether a package's groups give the score, or at least the verdict.
func isScored(p problems.Problem) bool {
	return p.Stdio != nil && (p.Stdio.Scoring != "" || len(p.Groups) == 0 && p.Stdio.GoesOnAfterFailure())
}

// grade runs the tests that can still change the score. The verdict is that of the first failure.
func grade(task Task, run func(index int) (TestOutcome, error)) (Outcome, error) {
	outcome := Outcome{Verdict: Accepted, Total: len(task.Tests)}
	groups := task.Problem.Groups
	failed := map[int]bool{}
	for _, index := range visibleFirst(task.Tests) {
		group := GroupOf(groups, task.Tests[index].Group)
		if failed[group] && !task.RunAll {
			continue
		}
		result, err := run(index)
		if err != nil {
			return Outcome{}, err
		}
		result.Index = index
		outcome.add(result)
		failed[group] = failed[group] || result.Verdict != Accepted
		if task.Progress != nil {
			task.Progress(result)
		}
	}
	outcome.Score = groupScore(task, failed)
	return outcome, nil
}

func (o *Outcome) add(result TestOutcome) {
	o.Tests = append(o.Tests, result)
	o.TimeMS, o.MemoryKB = max(o.TimeMS, result.TimeMS), max(o.MemoryKB, result.MemoryKB)
	if result.Verdict == Accepted {
		o.Passed++
	} else if o.Verdict == Accepted {
		o.Verdict = result.Verdict
	}
}

// visibleFirst orders the tests so that nothing a program learns from a hidden one can be shown.
func visibleFirst(tests []Test) []int {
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
