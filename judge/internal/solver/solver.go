// Package solver runs the Go code of built-in problems, which needs no sandbox.
package solver

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"

	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

// cpuSlots is handed out first come, first served, and for one input at a
// time: a student's answer waits for one row of an import, not for all of them.
var cpuSlots = semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))

// Run does the work for one input in a CPU slot. It validates first,
// because only the constraints bound a solver's time and memory.
func Run[T any](ctx context.Context, d *builtin.Definition, work func(signatures.Input) T, in signatures.Input) (T, error) {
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
