package judge

import (
	"context"
	"errors"
	"slices"
	"strings"
)

type verifier struct {
	*Examiner
	Report
	tests     []Test
	slowestMS float64 // of the accepted solutions, without their languages' factors
	timed     bool    // an accepted solution of a standard-input problem has run
}

type step struct {
	name string
	run  func(context.Context) error
}

// Verify checks that a problem is fit to publish. A fault of the problem is in
// the report; an error is the judge's. A test's Expected may be nil. Progress may be nil.
func (e *Examiner) Verify(ctx context.Context, tests []Test, progress func(done, total int)) (Report, error) {
	v := &verifier{Examiner: e, tests: slices.Clone(tests)}
	// Nothing else can be checked without the foundations.
	foundations, rest := v.functionSteps()
	timeLimit := v.suggestTimeLimit
	if e.problem.Stdio != nil {
		foundations, rest = v.stdioSteps()
		timeLimit = v.reportTimeLimit
	}
	steps := slices.Concat(foundations, rest)
	for i, step := range steps {
		if progress != nil {
			progress(i, len(steps))
		}
		err := step.run(ctx)
		if fault, ok := errors.AsType[*AuthorError](err); ok {
			v.add(step.name, Failed, fault.Input, "%s", sentence(fault))
		} else if err != nil {
			return Report{}, err
		}
		if i < len(foundations) && !v.Sound() {
			return v.Report, nil
		}
	}
	v.checkHints()
	timeLimit()
	return v.Report, nil
}

// sentence tells of a fault without its input, which a check shows apart.
func sentence(fault *AuthorError) string {
	if fault.Refused() {
		return strings.TrimSpace("The validator does not allow this test. " + fault.Output)
	}
	brief := *fault
	brief.Input = ""
	return "T" + brief.Error()[1:]
}
