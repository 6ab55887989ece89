// Package nim defines Nim Game.
package nim

import (
	_ "embed"
	"math"
	"math/rand/v2"

	"gavel/problems"
	"gavel/problems/builtin/internal/spec"
	"gavel/problems/signatures"
)

var (
	//go:embed statement.md
	statement string
	//go:embed tests.txt
	tests string
)

// Definition builds the problem.
func Definition() *spec.Definition {
	const slug = "nim-game"
	signature := signatures.Signature{
		Name:    "canWinNim",
		Params:  []signatures.Param{{Name: "n", Type: signatures.Type{Kind: signatures.Int}, Min: "1", Max: "2147483647"}},
		Returns: signatures.Type{Kind: signatures.Bool},
	}
	return &spec.Definition{
		Slug:     slug,
		Revision: 1,
		Problem: problems.Problem{
			Title:     "Nim Game",
			Summary:   "Remove one, two or three stones in turn, and be the one who takes the last.",
			Statement: statement, Signature: signature, Builtin: slug,
			// Compiled code counts to two billion in fours within a sixth of a second.
			Limits: problems.Limits{TimeMS: 50, MemoryMB: 256},
		},
		Tests:       spec.ReadTests(signature, tests),
		Solve:       solver(func(n int) bool { return n%4 != 0 }),
		SolveSlowly: solver(solveSlowly),
		Mistakes: []spec.Mistake{
			{ID: "always-false", Solve: solver(func(int) bool { return false }),
				Hint: "You assume that Player 1 never wins. With three stones or fewer, Player 1 takes them all."},
			{ID: "last-stone-loses", Solve: solver(func(n int) bool { return n%4 != 1 }),
				Hint: "You let the player who takes the last stone lose. That player wins."},
			{ID: "table-of-size-n", Solve: solver(fillTable), TooSlow: true, SlowOn: spec.Ints(math.MaxInt32 - 3),
				Hint: "You work through every pile up to n, which can be two billion. Look for a pattern in the small piles."},
		},
		Generate: generate,
		Explain:  explain,
	}
}

func solver(wins func(n int) bool) func(signatures.Input) signatures.Value {
	return func(in signatures.Input) signatures.Value { return wins(spec.Int(in[0])) }
}

func generate(r *rand.Rand, size signatures.Size) signatures.Input {
	low, high := 1, 400
	switch size {
	case signatures.Medium:
		low, high = 401, 100_000
	case signatures.Largest:
		low, high = 1<<30, math.MaxInt32
	case signatures.ByHand, signatures.Boundary:
	}
	return spec.Ints(spec.Between(r, low, high))
}
