package judge

import (
	"errors"
	"maps"
	"math"
	"slices"

	"gavel/judge/internal/scoring"
	"gavel/problems"
)

// bestPartialScore keeps a score that is not full from being rounded to one.
const bestPartialScore = 99.99

// gradeScored judges by a package's groups. It also returns their points, and under "" the submission's.
func gradeScored(task Task, run func(index int) (TestOutcome, error)) (Outcome, map[string]scoring.Points, error) {
	outcome, results := Outcome{Verdict: Accepted, Total: len(task.Tests)}, map[int]scoring.Result{}
	runOnce := func(index int) (scoring.Result, error) {
		if known, ok := results[index]; ok {
			return known, nil
		}
		result, err := run(index)
		if err != nil {
			return scoring.Result{}, err
		}
		result.Index = index
		if outcome.add(result); task.Progress != nil {
			task.Progress(result)
		}
		results[index] = scoring.Result{Verdict: string(result.Verdict), Score: result.score, Multiplier: result.multiplier}
		return results[index], nil
	}
	groups := make([]string, len(task.Tests))
	for _, index := range visibleFirst(task.Tests) {
		test := task.Tests[index]
		if groups[index] = groupOf(task.Problem.Stdio, test); test.Group == "" && test.Visible {
			groups[index] = "sample"
		}
		if test.Visible || task.RunAll {
			if _, err := runOnce(index); err != nil {
				return Outcome{}, nil, err
			}
		}
	}
	points, err := scoring.Grade(task.Problem.Stdio, groups, runOnce)
	if broken, ok := errors.AsType[*scoring.RuleError](err); ok {
		err = &AuthorError{Program: outputValidatorRole, Input: task.Tests[broken.Test].Name, Output: broken.Reason}
	}
	if err != nil {
		return Outcome{}, nil, err
	}
	// The grader may name a later failure than the first.
	if verdict := Verdict(points[""].Verdict); task.Problem.Stdio.Scoring != problems.Scoring2025 && verdict != Accepted {
		outcome.Verdict = verdict
	}
	if task.Problem.Stdio.Scoring == "" {
		if outcome.Verdict == Accepted {
			outcome.Score = 100
		}
		return outcome, nil, nil
	}
	outcome.settle(points)
	return outcome, points, nil
}

// settle turns points into a score from 0 to 100. Only the full score is accepted.
func (o *Outcome) settle(points map[string]scoring.Points) {
	switch total := points[""]; {
	case isBounded(total):
		o.Score = max(0, 100*total.Earned/total.Max)
	case total.Verdict == scoring.Accepted || total.Earned > 0:
		// Points without a bound are no share of anything, so the tests passed stand in.
		o.Score = Score(o.Passed, o.Total)
	}
	if o.Score > 100-1e-7 {
		o.Score, o.Verdict = 100, Accepted
	} else if o.Score = min(o.Score, bestPartialScore); o.Verdict == Accepted {
		o.Verdict = WrongAnswer
	}
	for _, name := range slices.Sorted(maps.Keys(points)) {
		if group := points[name]; scoring.Parent(name) == "secret" {
			score := GroupScore{Name: name, Points: group.Earned, Passed: group.Verdict == scoring.Accepted}
			if isBounded(group) {
				score.Max, score.Passed = group.Max, score.Passed && group.Earned > group.Max*(1-1e-9)
			}
			o.Groups = append(o.Groups, score)
		}
	}
}

func isBounded(p scoring.Points) bool { return p.Max > 0 && !math.IsInf(p.Max, 1) }
