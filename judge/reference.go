package judge

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/semaphore"

	"gavel/problems"
	"gavel/problems/builtin"
)

// Reference computes a problem's expected outputs.
type Reference interface {
	// ID changes whenever the answers may, so outputs can be kept under it.
	ID() string
	// Solve gives one output for each input, in order.
	Solve(ctx context.Context, inputs []problems.Input) ([]problems.Value, error)
}

// BuiltinReference gives the Go solver of a built-in problem.
func BuiltinReference(slug string) (Reference, bool) {
	definition, ok := builtin.Find(slug)
	if !ok {
		return nil, false
	}
	return builtinReference{definition}, true
}

type builtinReference struct{ definition *builtin.Definition }

func (r builtinReference) ID() string {
	return fmt.Sprintf("builtin:%s:%d", r.definition.Slug, r.definition.Revision)
}

func (r builtinReference) Solve(ctx context.Context, inputs []problems.Input) ([]problems.Value, error) {
	outputs := make([]problems.Value, len(inputs))
	for i, in := range inputs {
		var err error
		if outputs[i], err = runBounded(ctx, r.definition, r.definition.Solve, in); err != nil {
			return nil, err
		}
	}
	return outputs, nil
}

// Explain says why an input has its answer. It gives nil for a problem that
// has no explainer.
func Explain(ctx context.Context, p problems.Problem, in problems.Input) (*problems.Explanation, error) {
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
func runBounded[T any](ctx context.Context, d *builtin.Definition, work func(problems.Input) T, in problems.Input) (T, error) {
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
