package worker

import (
	"context"

	"gavel/judge"
)

// VerifyKind is the task that checks a version before it is published. It has no request; its result is a VerifyResult.
const VerifyKind = "verify"

// VerifyResult is stored as JSON.
type VerifyResult struct {
	Sound  bool         `json:"sound"`
	Report judge.Report `json:"report"`
}

func init() {
	taskKinds[VerifyKind] = func(ctx context.Context, a *assignment) (any, error) {
		problem := a.machine.Load(a.version.Problem)
		defer problem.Close()
		report, err := problem.Kind.Verify(ctx, a.version.Tests, a.progress.setSteps)
		return VerifyResult{Sound: report.Sound(), Report: report}, err
	}
}
