package judge

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"

	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

// Explain says why an input has its answer. It gives nil for a problem that
// has no explainer.
func Explain(ctx context.Context, p problems.Problem, in signatures.Input) (*problems.Explanation, error) {
	definition, ok := builtin.Find(p.Builtin)
	if !ok {
		return nil, nil
	}
	explanation, err := runBounded(ctx, definition, definition.Explain, in)
	if err != nil {
		return nil, err
	}
	return &explanation, nil
}

// cpuSlots is handed out first come, first served, and for one input at a
// time: a student's answer waits for one row of an import, not for all of them.
var cpuSlots = semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))

// runBounded does the work for one input in a CPU slot. It validates first,
// because only the constraints bound a solver's time and memory.
func runBounded[T any](ctx context.Context, d *builtin.Definition, work func(signatures.Input) T, in signatures.Input) (T, error) {
	var none T
	if err := d.Problem.Signature.Validate(in); err != nil {
		return none, err
	}
	if err := cpuSlots.Acquire(ctx, 1); err != nil {
		return none, err
	}
	defer cpuSlots.Release(1)
	return work(in), nil
}
