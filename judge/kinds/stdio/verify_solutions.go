package stdio

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/judge/kinds/stdio/internal/scoring"
	"gavel/judge/languages"
	"gavel/judge/verify"
	"gavel/problems"
)

// checkSolution judges an example solution, and holds the results against the rules of its folder.
func (v *verifier) checkSolution(ctx context.Context, name string, solution problems.Solution) error {
	if reason := v.cannotRun(ctx, solution); reason != nil {
		v.Add(name, judge.Warning, "", "Not judged: %v.", reason)
		return ctx.Err()
	}
	tried, err := v.try(ctx, solution.Program, v.Tests, slices.ContainsFunc(solution.Rules, needsEveryTest))
	if err != nil {
		return err
	}
	result := tried.language.Name + ": " + tried.summary()
	input, detail := v.firstFailure(v.Tests, tried.Outcome)
	var breach string
	if len(solution.Rules) == 0 && !among([]string{solution.Expect}, tried.Verdict) {
		breach = "it is declared as " + judge.Verdict(solution.Expect).Words()
	}
	for _, rule := range solution.Rules {
		breach = cmp.Or(breach, tried.breach(rule, v.Tests))
	}
	if breach != "" {
		v.Add(name, judge.Failed, input, "%s", strings.TrimSpace(fmt.Sprintf("%s, but %s. %s", result, breach, detail)))
		return nil
	}
	v.Add(name, judge.Passed, "", "%s.", result)
	if solution.Expect == problems.ExpectAccepted {
		v.noteAccepted(tried)
	}
	if judge.Verdict(solution.Expect) == judge.TimeLimitExceeded {
		return v.checkMargin(ctx, name, solution, tried)
	}
	return nil
}

func (v *verifier) noteAccepted(tried trialRun) {
	if total, scored := tried.points[""]; scored && !isBounded(total) && !v.timed {
		v.Add("Score", judge.Warning, "", "The points have no upper bound, so a submission's score is the share of the tests that it passes.")
	}
	v.timed, v.SlowestMS = true, max(v.SlowestMS, tried.baseTimeMS)
}

// checkMargin warns of a slow solution that a faster machine would accept.
func (v *verifier) checkMargin(ctx context.Context, name string, solution problems.Solution, tried trialRun) error {
	roomy, margin := v.Problem.Limits, v.Problem.Stdio.Timing.Margin
	if margin <= 1 {
		return nil
	}
	roomy.TimeMS = int(float64(roomy.TimeMS) * margin)
	compiled, err := v.Build(ctx, solution.Program, roomy)
	if _, rejected := languages.Rejected(err); rejected {
		return nil
	}
	if err != nil {
		return err
	}
	defer compiled.Close()
	for i, test := range v.Tests {
		if slices.ContainsFunc(tried.Tests, func(r judge.TestOutcome) bool { return r.Index == i && r.Verdict != judge.TimeLimitExceeded }) {
			continue
		}
		if result, err := compiled.Test(ctx, test); err != nil || result.Verdict == judge.TimeLimitExceeded {
			return err
		}
	}
	v.Add(name, judge.Warning, "", "It is too slow by less than the margin: %d ms would do for every test.", roomy.TimeMS)
	return nil
}

// trialRun is the judging of an author's solution. Points is nil unless a package's groups give the score.
type trialRun struct {
	judge.Outcome
	language   judge.Language
	baseTimeMS float64
	points     map[string]scoring.Points
}

// try judges an author's solution as a student's would be, or else on every test.
func (k *kind) try(ctx context.Context, solution problems.Program, tests []judge.Test, everyTest bool) (tried trialRun, err error) {
	tried.language, _ = judge.FindLanguage(solution.Language)
	compiled, err := k.Build(ctx, solution, k.problem.Limits)
	if message, rejected := languages.Rejected(err); rejected {
		tried.Outcome = judge.Outcome{Verdict: judge.CompileError, Total: len(tests), CompileOutput: message}
		return tried, nil
	}
	if err != nil {
		return tried, err
	}
	defer compiled.Close()
	task := judge.Task{Problem: k.problem.Problem, Tests: tests, RunAll: everyTest}
	run := func(index int) (judge.TestOutcome, error) { return compiled.Test(ctx, tests[index]) }
	if k.isScored() && len(tests) > 0 {
		tried.Outcome, tried.points, err = gradeScored(task, run)
	} else {
		tried.Outcome, err = judge.Grade(task, run)
	}
	tried.baseTimeMS = verify.BaseTimeMS(k.problem, tried.language, tried.TimeMS)
	return tried, err
}

func (t trialRun) summary() string {
	text := t.Verdict.Words()
	if total, scored := t.points[""]; scored && isBounded(total) {
		text += fmt.Sprintf(", %g of %g points", total.Earned, total.Max)
	} else if scored {
		text += fmt.Sprintf(", %g points", total.Earned)
	}
	if t.Verdict == judge.Accepted {
		text += fmt.Sprintf(", in at most %d ms a test", t.TimeMS)
	}
	return text
}

func (k *kind) firstFailure(tests []judge.Test, outcome judge.Outcome) (input, detail string) {
	for _, result := range outcome.Tests {
		if result.Verdict != judge.Accepted {
			return k.problem.NameTest(tests[result.Index]), judge.Excerpt(bytes.TrimSpace(slices.Concat(result.Stderr, result.JudgeMessage)))
		}
	}
	return "", judge.Excerpt(outcome.CompileOutput)
}
