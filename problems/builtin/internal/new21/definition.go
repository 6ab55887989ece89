// Package new21 defines New 21 Game.
package new21

import (
	_ "embed"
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
	const slug = "new-21-game"
	integer := signatures.Type{Kind: signatures.Int}
	signature := signatures.Signature{
		Name: "new21Game",
		Params: []signatures.Param{
			{Name: "n", Type: integer, Min: "0", Max: "10000"},
			{Name: "k", Type: integer, Min: "0", Max: "10000"},
			{Name: "maxPts", Type: integer, Min: "1", Max: "10000"},
		},
		Returns:   signatures.Type{Kind: signatures.Float},
		Relations: []string{"k <= n"},
	}
	return &spec.Definition{
		Slug:     slug,
		Revision: 1,
		Problem: problems.Problem{
			Title:     "New 21 Game",
			Summary:   "Draw random points until you have enough. How likely are you to stay within the limit?",
			Statement: statement, Signature: signature, Builtin: slug,
			Comparison: problems.Comparison{Tolerance: 1e-5},
			// Compiled code takes k × maxPts steps in a tenth of a second.
			Limits: problems.Limits{TimeMS: 50, MemoryMB: 256},
		},
		Tests:       spec.ReadTests(signature, tests),
		Solve:       solver(solve),
		SolveSlowly: solver(solveSlowly),
		Mistakes:    mistakes(),
		Generate:    generate,
		Explain:     explain,
	}
}

func solver(chance func(n, k, maxPts int) float64) func(signatures.Input) signatures.Value {
	return func(in signatures.Input) signatures.Value {
		return chance(spec.Int(in[0]), spec.Int(in[1]), spec.Int(in[2]))
	}
}

// generate keeps n below the highest final score, k+maxPts-1, from which on
// the answer is simply 1.
func generate(r *rand.Rand, size signatures.Size) signatures.Input {
	var k, maxPts int
	switch size {
	case signatures.ByHand, signatures.Boundary: // the more draws, the smaller the denominators
		k = spec.Between(r, 1, 4)
		maxPts = spec.Between(r, 2, []int{12, 9, 8, 6}[k-1])
	case signatures.Medium:
		k, maxPts = spec.Between(r, 5, 200), spec.Between(r, 2, 100)
	case signatures.Largest:
		k, maxPts = spec.Between(r, 5000, 10_000), spec.Between(r, 2, 10_000)
	}
	return spec.Ints(spec.Between(r, k, min(k+maxPts-2, 10_000)), k, maxPts)
}
