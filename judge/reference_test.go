package judge

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"golang.org/x/sync/semaphore"

	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

func piles(sizes ...int64) (inputs []signatures.Input) {
	for _, n := range sizes {
		inputs = append(inputs, signatures.Input{n})
	}
	return inputs
}

// nimWith is Nim's reference with a solver that the test can watch.
func nimWith(solve func(signatures.Input) signatures.Value) *Examiner {
	nim, _ := builtin.Find("nim-game")
	watched := *nim
	watched.Solve = solve
	return &Examiner{problem: watched.Problem, builtin: &watched}
}

func TestReferenceSolvesInOrderAndRefusesInvalidInput(t *testing.T) {
	nim, _ := builtin.Find("nim-game")
	got, err := nimWith(nim.Solve).Solve(t.Context(), piles(4, 5, 6))
	if err != nil || !slices.Equal(got, []signatures.Value{false, true, true}) {
		t.Errorf("got %v, %v", got, err)
	}
	_, err = runBounded(t.Context(), nim, nim.Solve, piles(0)[0])
	if _, ok := errors.AsType[*signatures.FieldError](err); !ok {
		t.Errorf("a pile of 0 gave %v", err)
	}
}

func TestEachReferenceHasItsOwnID(t *testing.T) {
	ids := map[string]bool{}
	for _, d := range builtin.All() {
		ids[ReferenceID(d.Problem)] = true
	}
	if len(ids) != len(builtin.All()) {
		t.Error(ids)
	}
	if ReferenceID(problems.Problem{Builtin: "chess"}) != "" {
		t.Error("chess has a reference")
	}
}

func TestSolveStopsBetweenInputsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	solved := 0
	_, err := nimWith(func(signatures.Input) signatures.Value { solved++; cancel(); return true }).Solve(ctx, piles(1, 2, 3))
	if !errors.Is(err, context.Canceled) || solved != 1 {
		t.Errorf("solved %d, error %v", solved, err)
	}
}

func TestAnAnswerWaitsForOneRowOfAnImport(t *testing.T) {
	defer func(slots *semaphore.Weighted) { cpuSlots = slots }(cpuSlots)
	synctest.Test(t, func(t *testing.T) {
		cpuSlots = semaphore.NewWeighted(1)
		started := make(chan signatures.Value)
		reference := nimWith(func(in signatures.Input) signatures.Value { started <- in[0]; return true })
		for _, inputs := range [][]signatures.Input{piles(1, 2, 3), piles(99)} {
			go func() { _, _ = reference.Solve(t.Context(), inputs) }()
			synctest.Wait()
		}
		if cpuSlots.TryAcquire(1) {
			t.Error("the solver runs without a slot")
		}
		var order []signatures.Value
		for range 4 {
			order = append(order, <-started)
		}
		if !slices.Equal(order, []signatures.Value{int64(1), int64(99), int64(2), int64(3)}) {
			t.Errorf("solved in the order %v", order)
		}
	})
}

func TestExplain(t *testing.T) {
	nim, _ := builtin.Find("nim-game")
	if e, err := Explain(t.Context(), nim.Problem, piles(8)[0]); err != nil || len(e.Rows) != 3 {
		t.Errorf("got %v, %v", e, err)
	}
	if e, err := Explain(t.Context(), problems.Problem{}, nil); e != nil || err != nil {
		t.Errorf("a problem without an explainer gave %v, %v", e, err)
	}
}
