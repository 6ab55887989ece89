package unittests

import (
	"context"
	"slices"

	"gavel/judge"
	"gavel/judge/languages"
	"gavel/problems/frameworks"
)

const hiddenTestsDoNotCompile = "Your code compiles, but the hidden tests do not compile with it. Check that it has every name, " +
	"parameter and type that the statement asks for.\n"

// Judge runs all the task's tests. A trial run, which costs no attempt, never meets a hidden file.
func (s *submission) Judge(ctx context.Context, task judge.Task) (judge.Outcome, error) {
	if s.framework.ID == frameworks.Gradescope {
		return s.autograde(ctx, task)
	}
	var all, visible []string
	for _, test := range task.Tests {
		if all = append(all, idOf(test)); test.Visible {
			visible = append(visible, idOf(test))
		}
	}
	var ran *results
	var note []byte
	var err error
	switch {
	case task.RunAll && len(visible) == len(all):
		ran, err = s.runOpen(ctx, visible, visible)
	case !s.hasHiddenFiles() && len(visible) == len(all):
		ran, err = s.runAll(ctx, all)
	default:
		ran, note, err = s.runApart(ctx, all, visible)
	}
	if err == nil && !slices.ContainsFunc(all, func(id string) bool { return ran.byID[id].Verdict != judge.RuntimeError }) {
		err = s.checkSyntax(ctx)
	}
	if err == nil && !slices.ContainsFunc(all, func(id string) bool { return ran.byID[id].earned() > 0 }) {
		err = whole(ran, nil)
	}
	if message, rejected := languages.Rejected(err); rejected {
		return judge.Outcome{Verdict: judge.CompileError, Total: len(task.Tests), CompileOutput: append(s.leftOutNote(), message...)}, nil
	}
	if err != nil {
		return judge.Outcome{}, err
	}
	outcome := score(task, ran)
	if outcome.Verdict != judge.Accepted {
		outcome.CompileOutput = append(s.leftOutNote(), note...)
	}
	return outcome, nil
}

// runApart takes the verdicts from a box with every file, and all that students read from one without hidden files.
// Its *kit.Rejection comes from the second.
func (s *submission) runApart(ctx context.Context, all, visible []string) (ran *results, note []byte, err error) {
	ran, err = s.runAll(ctx, all)
	message, rejected := languages.Rejected(err)
	switch {
	case rejected:
		ran, note = &results{byID: map[string]result{}}, []byte(hiddenTestsDoNotCompile)
		for _, id := range all {
			ran.byID[id] = failed(judge.RuntimeError, shown(message))
		}
	case err != nil:
		return nil, nil, err
	case ran.partly != nil:
		ran.partly, note = nil, []byte(hiddenTestsDoNotCompile)
	}
	var again []string
	explain := rejected
	for _, id := range visible {
		r := ran.byID[id]
		r.Stdout, r.Stderr = nil, nil
		switch r.Verdict {
		case judge.TimeLimitExceeded, judge.OutputLimitExceeded: // which would only take as long again; the message is the judge's own
			r.Failure = &judge.Failure{Message: r.Failure.Message}
		case judge.Accepted:
			again = append(again, id) // a later test may count on what this one did
		default:
			r.Failure, again, explain = &judge.Failure{Message: "The test failed."}, append(again, id), true
		}
		ran.byID[id] = r
	}
	if !explain {
		return ran, note, nil
	}
	open, err := s.runOpen(ctx, visible, again)
	if _, onlyOpenFails := languages.Rejected(err); onlyOpenFails && !rejected {
		return ran, note, nil // it lacks a hidden file, as the check before publishing warns
	}
	if err != nil {
		return nil, nil, err
	}
	if ran.partly = open.partly; open.partly != nil {
		note = nil
	}
	for _, id := range again {
		if first, second := ran.byID[id], open.byID[id]; first.Verdict != judge.Accepted {
			if second.Verdict != judge.Accepted && second.earned() < first.earned() {
				second.share = first.share
			}
			ran.byID[id] = second
		}
	}
	return ran, note, nil
}

// earned is the share of its points that a test gives.
func (r result) earned() float64 {
	switch {
	case r.share != nil:
		return min(max(*r.share, 0), 1)
	case r.Verdict == judge.Accepted:
		return 1
	}
	return 0
}

func score(task judge.Task, ran *results) judge.Outcome {
	outcome := judge.Outcome{Verdict: judge.Accepted, Total: len(task.Tests)}
	var earned, possible float64
	for _, index := range judge.VisibleFirst(task.Tests) {
		test := task.Tests[index]
		r := ran.byID[idOf(test)]
		r.Earned = new(test.Worth() * r.earned())
		earned, possible = earned+*r.Earned, possible+test.Worth()
		outcome.Record(task, index, r.TestOutcome)
	}
	if outcome.Score = judge.Score(outcome.Passed, outcome.Total); possible > 0 {
		outcome.Score = 100 * (earned / possible)
	}
	return outcome
}
