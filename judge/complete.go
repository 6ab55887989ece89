package judge

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"gavel/problems"
)

// measuringTimeMS bounds an accepted solution's run while there is no time limit yet.
const measuringTimeMS = 30_000

// Completion is what a package left for the judge to work out.
type Completion struct {
	// TimeMS is the time limit, stated or derived.
	TimeMS int
	// Tests all have an answer.
	Tests []Test
}

// Complete has the reference answer the tests that have no answer, and derives a time limit that
// is not stated. From then on the Examiner works with that limit. A package's fault is an *AuthorError.
func (e *Examiner) Complete(ctx context.Context, tests []Test) (Completion, error) {
	stated := e.problem.Limits.TimeMS
	e.problem.Limits.TimeMS = cmp.Or(stated, measuringTimeMS)
	tests = slices.Clone(tests)
	for i, test := range tests {
		if test.Expected != nil {
			continue
		}
		var err error
		if tests[i].Expected, err = e.answer(ctx, test); err != nil {
			return Completion{}, err
		}
	}
	if stated == 0 {
		derived, err := e.deriveTimeLimit(ctx, tests)
		if err != nil {
			return Completion{}, err
		}
		e.problem.Limits.TimeMS, e.derived = derived, true
	}
	return Completion{TimeMS: e.problem.Limits.TimeMS, Tests: tests}, nil
}

// VerifyPackage completes a package and verifies it. If it cannot be completed, the report says why and the Completion is empty.
func (e *Examiner) VerifyPackage(ctx context.Context, tests []Test, progress func(done, total int)) (Completion, Report, error) {
	completion, err := e.Complete(ctx, tests)
	if fault, ok := errors.AsType[*AuthorError](err); ok {
		var report Report
		report.add("Reference", Failed, fault.Input, "%s", sentence(fault))
		return Completion{}, report, nil
	}
	if err != nil {
		return Completion{}, Report{}, err
	}
	report, err := e.Verify(ctx, completion.Tests, progress)
	return completion, report, err
}

func (e *Examiner) deriveTimeLimit(ctx context.Context, tests []Test) (int, error) {
	slowestMS := -1.0
	fault := &AuthorError{Program: referenceRole, Output: "no time limit is stated, and there is no accepted solution that runs here to derive one from"}
	for _, solution := range e.problem.Solutions {
		if solution.Expect != problems.ExpectAccepted || e.cannotRun(ctx, solution) != "" {
			continue
		}
		tried, err := e.try(ctx, solution.Program, tests, false)
		if err != nil {
			return 0, err
		}
		// One that fails is for Verify to report, unless all do.
		if tried.Verdict == Accepted {
			slowestMS = max(slowestMS, e.baseTimeMS(solution.Language, tried.TimeMS))
		} else {
			fault.Verdict = tried.Verdict
			fault.Input, fault.Output = e.firstFailure(tests, tried.Outcome)
		}
	}
	if slowestMS < 0 {
		return 0, cmp.Or(ctx.Err(), error(fault))
	}
	var timing problems.Timing
	if e.problem.Stdio != nil {
		timing = e.problem.Stdio.Timing
	}
	const defaultMultiplier, defaultResolutionMS = 5, 1000
	step := cmp.Or(timing.ResolutionMS, defaultResolutionMS)
	return step * max(1, int(math.Ceil(slowestMS*cmp.Or(timing.Multiplier, defaultMultiplier)/float64(step)))), nil
}

// baseTimeMS takes a language's factor out of a time, where the problem grants one.
func (e *Examiner) baseTimeMS(languageID string, timeMS int) float64 {
	if l, known := FindLanguage(languageID); known && (e.problem.Stdio == nil || !e.problem.Stdio.SameTimeLimit) {
		return float64(timeMS) / l.kit.TimeFactor
	}
	return float64(timeMS)
}

// cannotRun says why an author's solution cannot be tried here, or nothing if it can.
func (e *Examiner) cannotRun(ctx context.Context, solution problems.Solution) string {
	if e.machine == nil {
		return "there is no sandbox"
	}
	if _, err := e.machine.installation(ctx, solution.Language); err != nil {
		return err.Error()
	}
	return ""
}
