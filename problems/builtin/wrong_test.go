package builtin_test

import (
	"fmt"
	"slices"
	"testing"

	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

// wrongProgram is a program that a student might send, and that is wrong on some allowed input.
type wrongProgram struct {
	name  string
	solve func(signatures.Input) signatures.Value
}

// gallery collects wrong programs of the type F.
type gallery[F any] struct {
	adapt    func(F, signatures.Input) signatures.Value
	programs []wrongProgram
}

func (g *gallery[F]) add(program F, name string, args ...any) {
	g.programs = append(g.programs, wrongProgram{fmt.Sprintf(name, args...), func(in signatures.Input) signatures.Value { return g.adapt(program, in) }})
}

func intOf(v signatures.Value) int { return int(v.(int64)) }

var wrongPrograms = map[string]func() []wrongProgram{
	"can-i-win":          func() []wrongProgram { return wrongCanIWin(false) },
	"can-i-win-classic":  func() []wrongProgram { return wrongCanIWin(true) },
	"predict-the-winner": wrongPredictTheWinner,
	"new-21-game":        wrongNew21Game,
	"nim-game":           wrongNim,
}

// failsOn counts a panic, such as an index out of range, as a crash.
func (p wrongProgram) failsOn(d *builtin.Definition, in signatures.Input, expected signatures.Value) (fails bool) {
	defer func() { fails = recover() != nil || fails }()
	return differ(expected, p.solve(in), d.Problem.Comparison.Tolerance)
}

func survivors(d *builtin.Definition, programs []wrongProgram) []wrongProgram {
	for _, test := range d.Tests {
		expected := d.Solve(test.Input)
		programs = slices.DeleteFunc(programs, func(p wrongProgram) bool { return p.failsOn(d, test.Input, expected) })
	}
	return programs
}

func TestNoWrongProgramPassesTheShippedTests(t *testing.T) {
	eachProblem(t, func(t *testing.T, d *builtin.Definition) {
		programs := wrongPrograms[d.Slug]()
		t.Logf("%d wrong programs", len(programs))
		for _, p := range survivors(d, programs) {
			t.Errorf("every test is passed by: %s", p.name)
		}
	})
}
