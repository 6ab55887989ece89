// Package spec is the shape that every built-in problem fills in.
package spec

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
)

// Definition is a problem with all that Gavel knows about it.
type Definition struct {
	Slug string
	// Revision is raised when Solve's answers change, so that stored expected
	// outputs are computed again.
	Revision int
	Problem  problems.Problem
	Tests    []Test
	// Solve is the reference. SolveSlowly shares no code with it, and checks it.
	Solve, SolveSlowly func(signatures.Input) signatures.Value
	Mistakes           []Mistake
	Generate           func(r *rand.Rand, size signatures.Size) signatures.Input
	Explain            func(signatures.Input) problems.Explanation
}

// Test is a shipped input. Its expected output always comes from Solve.
type Test struct {
	Input   signatures.Input
	Visible bool
}

// Mistake is a known wrong solver.
type Mistake struct {
	ID    string
	Hint  string
	Solve func(signatures.Input) signatures.Value
	// TooSlow marks a solver that answers rightly but exceeds the limits.
	// Run it on ByHand inputs only.
	TooSlow bool
	// SlowOn is an input that is hopeless with a TooSlow mistake, and easy without it.
	SlowOn signatures.Input
}

// ReadTests reads an embedded file with an input on each line. "sample" before
// an input makes it visible, and # starts a comment. A bad line is a fault in
// the build, so it panics.
func ReadTests(signature signatures.Signature, file string) []Test {
	var tests []Test
	for line := range strings.Lines(file) {
		text, _, _ := strings.Cut(line, "#")
		if strings.TrimSpace(text) == "" {
			continue
		}
		text, visible := strings.CutPrefix(text, "sample ")
		in, err := signature.ParseInput(text)
		if err != nil {
			panic(fmt.Sprintf("test %q of %s: %v", line, signature.Name, err))
		}
		tests = append(tests, Test{Input: in, Visible: visible})
	}
	return tests
}

// Int reads an argument of type int.
func Int(v signatures.Value) int {
	return int(v.(int64))
}

// Ints builds a list, or an input, of whole numbers.
func Ints(numbers ...int) []signatures.Value {
	values := make([]signatures.Value, len(numbers))
	for i, n := range numbers {
		values[i] = int64(n)
	}
	return values
}

// Between draws uniformly from low to high, both included.
func Between(r *rand.Rand, low, high int) int {
	return low + r.IntN(high-low+1)
}

// Player names who makes a move, counting moves from 0.
func Player(move int) string {
	return "Player " + strconv.Itoa(move%2+1)
}

// Moves lists the numbers taken in a line of play, or a dash if there are none.
func Moves(numbers []int) string {
	if len(numbers) == 0 {
		return "–"
	}
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, ", ")
}
