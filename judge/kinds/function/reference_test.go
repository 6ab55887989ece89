package function

import (
	"context"
	"errors"
	"slices"
	"testing"

	"gavel/judge"
	"gavel/judge/internal/solver"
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
func nimWith(solve func(signatures.Input) signatures.Value) *judge.LoadedProblem {
	nim, _ := builtin.Find("nim-game")
	watched := *nim
	watched.Solve = solve
	loaded := (*judge.Machine)(nil).Load(watched.Problem)
	loaded.Kind = &kind{problem: loaded, builtin: &watched}
	return loaded
}

func TestReferenceSolvesInOrderAndRefusesInvalidInput(t *testing.T) {
	nim, _ := builtin.Find("nim-game")
	got, err := nimWith(nim.Solve).Solve(t.Context(), piles(4, 5, 6))
	if err != nil || !slices.Equal(got, []signatures.Value{false, true, true}) {
		t.Errorf("got %v, %v", got, err)
	}
	_, err = solver.Run(t.Context(), nim, nim.Solve, piles(0)[0])
	if _, ok := errors.AsType[*signatures.FieldError](err); !ok {
		t.Errorf("a pile of 0 gave %v", err)
	}
}

func TestEachReferenceHasItsOwnID(t *testing.T) {
	ids := map[string]bool{}
	for _, d := range builtin.All() {
		ids[judge.ReferenceID(d.Problem)] = true
	}
	if len(ids) != len(builtin.All()) {
		t.Error(ids)
	}
	if judge.ReferenceID(problems.Problem{Builtin: "chess"}) != "" {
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

func TestExplain(t *testing.T) {
	nim, _ := builtin.Find("nim-game")
	if e, err := judge.Explain(t.Context(), nim.Problem, piles(8)[0]); err != nil || len(e.Rows) != 3 {
		t.Errorf("got %v, %v", e, err)
	}
	if e, err := judge.Explain(t.Context(), problems.Problem{}, nil); e != nil || err != nil {
		t.Errorf("a problem without an explainer gave %v, %v", e, err)
	}
}
