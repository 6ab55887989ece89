// Package caniwin defines Can I Win and its classic form, which differ only in
// who wins when the total is 0.
package caniwin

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
	//go:embed zero_loses.md
	zeroLosesStatement string
	//go:embed zero_wins.md
	zeroWinsStatement string
	//go:embed tests.txt
	tests string
)

// Definition is the game in which a total of 0 loses.
func Definition() *spec.Definition {
	return variant{zeroWins: false}.define("can-i-win", "Can I Win", zeroLosesStatement,
		"Take unused numbers in turn and be the one who reaches the total. A total of 0 loses.")
}

// Classic is the game in which a total of 0 wins, as on LeetCode.
func Classic() *spec.Definition {
	return variant{zeroWins: true}.define("can-i-win-classic", "Can I Win (classic)", zeroWinsStatement,
		"Take unused numbers in turn and be the one who reaches the total. A total of 0 wins.")
}

type variant struct{ zeroWins bool }

func (v variant) define(slug, title, zeroRule, summary string) *spec.Definition {
	integer := signatures.Type{Kind: signatures.Int}
	signature := signatures.Signature{
		Name: "canIWin",
		Params: []signatures.Param{
			{Name: "maxChoosableInteger", Type: integer, Min: "1", Max: "20"},
			{Name: "desiredTotal", Type: integer, Min: "0", Max: "300"},
		},
		Returns: signatures.Type{Kind: signatures.Bool},
	}
	return &spec.Definition{
		Slug:     slug,
		Revision: 1,
		Problem: problems.Problem{
			Title: title, Summary: summary, Statement: statement + "\n" + zeroRule, Signature: signature, Builtin: slug,
			// The textbook search in Python takes seconds and keeps most of a million states.
			Limits: problems.Limits{TimeMS: 3000, MemoryMB: 512},
		},
		Tests:       spec.ReadTests(signature, tests),
		Solve:       v.solver(solve),
		SolveSlowly: v.solver(solveSlowly),
		Mistakes:    v.mistakes(),
		Generate:    generate,
		Explain:     v.explain,
	}
}

// solver adds the variant's rule for 0 to a solver for positive totals.
func (v variant) solver(wins func(largest, total int) bool) func(signatures.Input) signatures.Value {
	return func(in signatures.Input) signatures.Value {
		largest, total := spec.Int(in[0]), spec.Int(in[1])
		if total == 0 {
			return v.zeroWins
		}
		return wins(largest, total)
	}
}

func generate(r *rand.Rand, size signatures.Size) signatures.Input {
	if size == signatures.ByHand {
		return generateByHand(r)
	}
	if size == signatures.Medium {
		largest := spec.Between(r, 7, 14)
		return spec.Ints(largest, spec.Between(r, 0, sumUpTo(largest)+5))
	}
	largest := spec.Between(r, 18, 20)
	return spec.Ints(largest, spec.Between(r, 4*largest, sumUpTo(largest)+5))
}

// generateByHand mixes the kinds of game that can be worked out on paper.
func generateByHand(r *rand.Rand) signatures.Input {
	largest := spec.Between(r, 2, 15)
	switch kind := r.IntN(100); {
	case kind < 55: // few numbers
		largest = spec.Between(r, 3, 6)
		return spec.Ints(largest, spec.Between(r, largest+1, sumUpTo(largest)))
	case kind < 93: // few moves
		return spec.Ints(largest, spec.Between(r, largest-1, 2*largest))
	case kind < 99: // out of reach
		return spec.Ints(largest, sumUpTo(largest)+spec.Between(r, 1, 6))
	}
	return spec.Ints(largest, 0)
}
