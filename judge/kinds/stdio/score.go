package stdio

import (
	"errors"
	"maps"
	"math"
	"slices"

	"gavel/judge"
	"gavel/judge/kinds/stdio/internal/scoring"
	"gavel/problems"
)

// bestPartialScore keeps a score that is not full from being rounded to one.
const bestPartialScore = 99.99

// Grade goes by a package's groups. A trial run has only some of the tests, so they cannot score it.
func (k *kind) Grade(task judge.Task, run func(index int) (judge.TestOutcome, error)) (judge.Outcome, error) {
	if task.RunAll || !k.isScored() {
		return judge.Grade(task, run)
	}
	outcome, _, err := gradeScored(task, run)
	return outcome, err
}

// isScored reports whether a package's groups give the score, or at least the verdict.
func (k *kind) isScored() bool {
	return k.problem.Stdio.Scoring != "" || len(k.problem.Groups) == 0 && k.problem.Stdio.GoesOnAfterFailure()
}

// gradeScored judges by a package's groups. It also returns their points, and under "" the submission's.
func gradeScored(task judge.Task, run func(index int) (judge.TestOutcome, error)) (judge.Outcome, map[string]scoring.Points, error) {
	outcome, results := judge.Outcome{Verdict: judge.Accepted, Total: len(task.Tests)}, map[int]scoring.Result{}
	runOnce := func(index int) (scoring.Result, error) {
		if known, ok := results[index]; ok {
			return known, nil
		}
		result, err := run(index)
		if err != nil {
			return scoring.Result{}, err
		}
		outcome.Record(task, index, result)
		results[index] = scoring.Result{Verdict: string(result.Verdict), Score: result.Score, Multiplier: result.Multiplier}
		return results[index], nil
	}
	groups := make([]string, len(task.Tests))
	for _, index := range judge.VisibleFirst(task.Tests) {
		test := task.Tests[index]
		if groups[index] = groupOf(task.Problem.Stdio, test); test.Group == "" && test.Visible {
			groups[index] = "sample"
		}
		if test.Visible || task.RunAll {
			if _, err := runOnce(index); err != nil {
				return judge.Outcome{}, nil, err
			}
		}
	}
	points, err := scoring.Grade(task.Problem.Stdio, groups, runOnce)
	if broken, ok := errors.AsType[*scoring.RuleError](err); ok {
		err = &judge.AuthorError{Program: outputValidatorRole, Input: task.Tests[broken.Test].Name, Output: broken.Reason}
	}
	if err != nil {
		return judge.Outcome{}, nil, err
	}
	// The grader may name a later failure than the first.
	if verdict := judge.Verdict(points[""].Verdict); task.Problem.Stdio.Scoring != problems.Scoring2025 && verdict != judge.Accepted {
		outcome.Verdict = verdict
	}
	if task.Problem.Stdio.Scoring == "" {
		if outcome.Verdict == judge.Accepted {
			outcome.Score = 100
		}
		return outcome, nil, nil
	}
	settle(&outcome, points)
	return outcome, points, nil
}

// settle turns points into a score from 0 to 100. Only the full score is accepted.
func settle(o *judge.Outcome, points map[string]scoring.Points) {
	switch total := points[""]; {
	case isBounded(total):
		o.Score = max(0, 100*total.Earned/total.Max)
	case total.Verdict == scoring.Accepted || total.Earned > 0:
		// Points without a bound are no share of anything, so the tests passed stand in.
		o.Score = judge.Score(o.Passed, o.Total)
	}
	if o.Score > 100-1e-7 {
		o.Score, o.Verdict = 100, judge.Accepted
	} else if o.Score = min(o.Score, bestPartialScore); o.Verdict == judge.Accepted {
		o.Verdict = judge.WrongAnswer
	}
	for _, name := range slices.Sorted(maps.Keys(points)) {
		if group := points[name]; scoring.Parent(name) == "secret" {
			score := judge.GroupScore{Name: name, Points: group.Earned, Passed: group.Verdict == scoring.Accepted}
			if isBounded(group) {
				score.Max, score.Passed = group.Max, score.Passed && group.Earned > group.Max*(1-1e-9)
			}
			o.Groups = append(o.Groups, score)
		}
	}
}

func isBounded(p scoring.Points) bool { return p.Max > 0 && !math.IsInf(p.Max, 1) }
