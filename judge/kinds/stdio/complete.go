package stdio

import (
	"cmp"
	"context"
	"math"

	"gavel/judge"
	"gavel/problems"
)

// measuringTimeMS bounds an accepted solution's run while there is no time limit yet.
const measuringTimeMS = 30_000

// Complete answers the tests that have no answer, takes ignored prompts out of the others, and derives a time limit that is not stated.
func (k *kind) Complete(ctx context.Context, tests []judge.Test) (judge.Completion, error) {
	limit := &k.problem.Limits.TimeMS
	if k.derived = *limit == 0; k.derived {
		*limit = measuringTimeMS
	}
	stated := tests
	tests, err := k.problem.WithAnswers(ctx, tests)
	for i := 0; err == nil && k.problem.Stdio.IgnorePrompts && i < len(tests); i++ {
		if stated[i].Expected != nil {
			tests[i].Expected, err = k.Restate(ctx, tests[i])
		}
	}
	if err == nil && k.derived {
		*limit, err = k.deriveTimeLimit(ctx, tests)
	}
	return judge.Completion{TimeMS: *limit, Tests: tests}, err
}

func (k *kind) deriveTimeLimit(ctx context.Context, tests []judge.Test) (int, error) {
	slowestMS := -1.0
	fault := &judge.AuthorError{
		Program: judge.ReferenceRole, Output: "no time limit is stated, and there is no accepted solution that runs here to derive one from",
	}
	for _, solution := range k.problem.Solutions {
		if solution.Expect != problems.ExpectAccepted || k.cannotRun(ctx, solution) != nil {
			continue
		}
		tried, err := k.try(ctx, solution.Program, tests, false)
		if err != nil {
			return 0, err
		}
		// One that fails is for Verify to report, unless all do.
		if tried.Verdict == judge.Accepted {
			slowestMS = max(slowestMS, tried.baseTimeMS)
		} else {
			fault.Verdict = tried.Verdict
			fault.Input, fault.Output = k.firstFailure(tests, tried.Outcome)
		}
	}
	if slowestMS < 0 {
		return 0, cmp.Or(ctx.Err(), error(fault))
	}
	const defaultMultiplier, defaultResolutionMS = 5, 1000
	timing := k.problem.Stdio.Timing
	step := cmp.Or(timing.ResolutionMS, defaultResolutionMS)
	return step * max(1, int(math.Ceil(slowestMS*cmp.Or(timing.Multiplier, defaultMultiplier)/float64(step)))), nil
}

// cannotRun says why an author's solution cannot be tried here.
func (k *kind) cannotRun(ctx context.Context, solution problems.Solution) error {
	_, err := k.problem.Machine.Installation(ctx, solution.Language)
	return err
}
