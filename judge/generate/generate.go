// Package generate generates fresh inputs, tests and sheets for a problem whose kind is a judge.Generator.
package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"gavel/judge"
	"gavel/problems/signatures"
)

// mostRefusals is how many candidates the validator may refuse in a row.
const mostRefusals = 300

// NoGenerator is the error for a problem that has no way to make fresh inputs.
func NoGenerator() error {
	return &judge.AuthorError{Program: judge.GeneratorRole, Output: "the problem has none, and this kind of problem gets no fresh inputs without one"}
}

// Input returns a fresh input that the constraints and the validator allow. Plain is as for a judge.Generator.
func Input(ctx context.Context, p *judge.LoadedProblem, r *rand.Rand, size signatures.Size, plain bool) (signatures.Input, error) {
	generator, ok := p.Kind.(judge.Generator)
	if !ok || !generator.CanGenerate() {
		return nil, NoGenerator()
	}
	for try := range mostRefusals {
		// A validator may rule out a whole size, such as every boundary.
		switch try {
		case mostRefusals / 3:
			size = signatures.Medium
		case 2 * mostRefusals / 3:
			size = signatures.ByHand
		}
		in, err := generator.Generate(ctx, r, size, plain)
		if err != nil {
			return nil, err
		}
		if allowed, err := p.IsValid(ctx, in); allowed || err != nil {
			return in, err
		}
	}
	return nil, &judge.AuthorError{Program: judge.GeneratorRole, Output: fmt.Sprintf(
		"the validator refused %d inputs in a row: add a generator that makes allowed ones", mostRefusals)}
}

// InputSet remembers inputs by their stored form.
type InputSet struct {
	signature signatures.Signature
	has       map[string]bool
}

// NewInputSet returns an empty one.
func NewInputSet(signature signatures.Signature) InputSet {
	return InputSet{signature, map[string]bool{}}
}

// Contains reports whether an equal input was added.
func (s InputSet) Contains(in signatures.Input) bool {
	return s.has[string(s.signature.EncodeInput(in))]
}

// Add remembers an input.
func (s InputSet) Add(in signatures.Input) { s.has[string(s.signature.EncodeInput(in))] = true }

var errExhausted = errors.New("the problem has no more different inputs of this size")

// freshTest generates an input that is not taken, with its answer. Of up to tries
// such inputs it returns the one whose answer has the least penalty, and stops at none.
func freshTest(ctx context.Context, p *judge.LoadedProblem, r *rand.Rand, size signatures.Size, taken InputSet, tries int, penalty func(signatures.Value) int) (judge.Test, error) {
	const mostRepeats = 200
	var best judge.Test
	solver, err := p.Solver()
	if err != nil {
		return best, err
	}
	for repeats := 0; tries > 0 && repeats < mostRepeats; {
		in, err := Input(ctx, p, r, size, false)
		if err != nil {
			return judge.Test{}, err
		}
		if taken.Contains(in) {
			repeats++
			continue
		}
		repeats, tries = 0, tries-1
		value, err := solver.Solve(ctx, judge.Test{Input: in})
		if err != nil {
			return judge.Test{}, err
		}
		if best.Input == nil || penalty(value) < penalty(best.Expected) {
			best = judge.Test{Input: in, Expected: value}
		}
		if penalty(value) <= 0 {
			break
		}
	}
	if best.Input == nil {
		return best, errExhausted
	}
	taken.Add(best.Input)
	return best, nil
}

// Tests generates up to count tests that differ from each other and from
// have: small ones first, then boundaries, medium and largest, with answers as
// varied as it can find. It returns fewer only if the inputs run out.
func Tests(ctx context.Context, p *judge.LoadedProblem, r *rand.Rand, count int, have []signatures.Input) ([]judge.Test, error) {
	taken := NewInputSet(p.Signature)
	for _, in := range have {
		taken.Add(in)
	}
	uses := map[string]int{}
	penalty := func(v signatures.Value) int {
		if truth, ok := v.(bool); ok {
			return uses[fmt.Sprint(truth)] - uses[fmt.Sprint(!truth)]
		}
		return uses[string(signatures.Encode(v))]
	}
	const mostLargest = 20 // each may hold megabytes
	largest := min((count+3)/6, mostLargest)
	var tests []judge.Test
	for _, stage := range []struct {
		size         signatures.Size
		until, tries int
	}{
		{signatures.ByHand, (count + 3) / 4, 20},
		{signatures.Boundary, count * 9 / 20, 1},
		{signatures.Medium, count - largest, 8},
		{signatures.Largest, count, 2},
		{signatures.ByHand, count, 1},
	} {
		for len(tests) < stage.until {
			test, err := freshTest(ctx, p, r, stage.size, taken, stage.tries, penalty)
			if errors.Is(err, errExhausted) {
				break
			}
			if err != nil {
				return nil, err
			}
			tests = append(tests, test)
			uses[string(signatures.Encode(test.Expected))]++
		}
	}
	return tests, nil
}
