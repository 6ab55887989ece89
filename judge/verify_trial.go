package judge

import (
	"context"
	"fmt"
	"strings"

	"gavel/judge/internal/scoring"
	"gavel/problems"
)

// trialRun is the judging of an author's solution. Points is nil unless a package's groups give the score.
type trialRun struct {
	Outcome
	points map[string]scoring.Points
}

// try judges an author's solution as a student's would be, or else on every test.
func (e *Examiner) try(ctx context.Context, solution problems.Program, tests []Test, everyTest bool) (trialRun, error) {
	compiled, message, err := e.machine.compileProgram(ctx, e.problem, solution)
	if compiled == nil {
		return trialRun{Outcome: Outcome{Verdict: CompileError, Total: len(tests), CompileOutput: message}}, err
	}
	defer compiled.Close()
	var tried trialRun
	task := Task{Problem: e.problem, Tests: tests, RunAll: everyTest}
	run := func(index int) (TestOutcome, error) { return e.test(ctx, compiled, tests[index]) }
	if isScored(e.problem) && len(tests) > 0 {
		tried.Outcome, tried.points, err = gradeScored(task, run)
	} else {
		tried.Outcome, err = grade(task, run)
	}
	return tried, err
}

func (t trialRun) summary() string {
	text := inWords(t.Verdict)
	if total, scored := t.points[""]; scored && isBounded(total) {
		text += fmt.Sprintf(", %g of %g points", total.Earned, total.Max)
	} else if scored {
		text += fmt.Sprintf(", %g points", total.Earned)
	}
	if t.Verdict == Accepted {
		text += fmt.Sprintf(", in at most %d ms a test", t.TimeMS)
	}
	return text
}

func (e *Examiner) firstFailure(tests []Test, outcome Outcome) (input, detail string) {
	for _, result := range outcome.Tests {
		test := tests[result.Index]
		switch {
		case result.Verdict == Accepted:
		case result.Verdict == WrongAnswer && e.problem.Stdio == nil:
			return e.describeTest(test), fmt.Sprintf("It answers %s, and the reference %s.", shortened(Printable(result.Actual)), formatValue(test.Expected))
		default:
			return e.describeTest(test), shortened(strings.TrimSpace(Printable(result.Stderr) + Printable(result.JudgeMessage)))
		}
	}
	return "", shortened(Printable(outcome.CompileOutput))
}
