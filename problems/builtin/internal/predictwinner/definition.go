// Package predictwinner defines Predict the Winner.
package predictwinner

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
	const slug = "predict-the-winner"
	signature := signatures.Signature{
		Name:    "predictTheWinner",
		Aliases: []string{"PredictTheWinner"},
		Params: []signatures.Param{{
			Name: "nums", Type: signatures.Type{Kind: signatures.Int, Depth: 1},
			Min: "0", Max: "10000000", MinLength: new(1), MaxLength: new(20),
		}},
		Returns: signatures.Type{Kind: signatures.Bool},
	}
	return &spec.Definition{
		Slug:     slug,
		Revision: 1,
		Problem: problems.Problem{
			Title:     "Predict the Winner",
			Summary:   "Take numbers from either end of a row, and finish with at least your opponent's score.",
			Statement: statement, Signature: signature, Builtin: slug,
			Limits: problems.Limits{TimeMS: 2000, MemoryMB: 256},
		},
		Tests:       spec.ReadTests(signature, tests),
		Solve:       solver(func(nums []int) bool { return bestLead(nums) >= 0 }),
		SolveSlowly: solver(func(nums []int) bool { return firstPlayerWins(nums, 0, 0, true) }),
		Mistakes:    mistakes(),
		Generate:    generate,
		Explain:     explain,
	}
}

func solver(wins func(nums []int) bool) func(signatures.Input) signatures.Value {
	return func(in signatures.Input) signatures.Value { return wins(readNums(in)) }
}

func readNums(in signatures.Input) []int {
	values := in[0].([]signatures.Value)
	nums := make([]int, len(values))
	for i, v := range values {
		nums[i] = spec.Int(v)
	}
	return nums
}

// generate favours odd lengths, because every even length is true. All rows on
// a sheet have the same odd length, so that counting tells a student nothing.
func generate(r *rand.Rand, size signatures.Size) signatures.Input {
	lengths, highest := []int{5}, 9
	switch size {
	case signatures.Medium:
		lengths, highest = []int{6, 7, 7, 9, 9, 11, 12, 13}, []int{3, 20, 1000}[r.IntN(3)]
	case signatures.Largest:
		lengths, highest = []int{19, 19, 19, 20}, 10_000_000
	case signatures.ByHand, signatures.Boundary:
	}
	nums := make([]int, lengths[r.IntN(len(lengths))])
	for i := range nums {
		nums[i] = spec.Between(r, 0, highest)
	}
	return signatures.Input{spec.Ints(nums...)}
}
