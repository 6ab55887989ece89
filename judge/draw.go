package judge

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"gavel/problems/signatures"
)

// drawTries is how many candidates the validator may refuse in a row.
const drawTries = 300

// draw returns a fresh input that the constraints and the validator allow.
func (e *Examiner) draw(ctx context.Context, r *rand.Rand, size signatures.Size) (signatures.Input, error) {
	for try := range drawTries {
		// A validator may rule out a whole size, such as every boundary.
		switch try {
		case drawTries / 3:
			size = signatures.Medium
		case 2 * drawTries / 3:
			size = signatures.ByHand
		}
		in, err := e.candidate(ctx, r, size)
		if err != nil {
			return nil, err
		}
		if allowed, err := e.allows(ctx, in); allowed || err != nil {
			return in, err
		}
	}
	return nil, &AuthorError{Program: generatorRole, Output: fmt.Sprintf(
		"the validator refused %d inputs in a row: add a generator that makes allowed ones", drawTries)}
}

func (e *Examiner) candidate(ctx context.Context, r *rand.Rand, size signatures.Size) (signatures.Input, error) {
	signature := e.problem.Signature
	if !CanDraw(e.problem) {
		return nil, noGenerator()
	}
	if e.problem.Generator != nil {
		if size == signatures.Boundary {
			size = signatures.ByHand
		}
		if e.problem.Stdio != nil {
			return e.generateText(ctx, r.Int32(), size)
		}
		text, err := e.ask(ctx, generatorRole, *e.problem.Generator, signatures.GeneratorSignature(), signatures.Input{int64(r.Int32()), int64(size)})
		if err != nil {
			return nil, err
		}
		in, err := signature.ParseInput(text.(string))
		if err != nil {
			return nil, &AuthorError{Program: generatorRole, Output: fmt.Sprintf("it made %s, but %v", shortened(signatures.Format(text)), err)}
		}
		return in, nil
	}
	// A built-in's generator knows where the answers vary. A copy may have narrowed the constraints.
	if e.builtin != nil && size != signatures.Boundary {
		if in := e.builtin.Generate(r, size); signature.Validate(in) == nil {
			return in, nil
		}
	}
	in, err := signature.Generate(r, size)
	if err != nil {
		return nil, &AuthorError{Program: generatorRole, Output: err.Error()}
	}
	return in, nil
}

// inputSet remembers inputs by their stored form.
type inputSet struct {
	signature signatures.Signature
	has       map[string]bool
}

func (e *Examiner) newInputSet() inputSet { return inputSet{e.problem.Signature, map[string]bool{}} }

func (s inputSet) contains(in signatures.Input) bool {
	return s.has[string(s.signature.EncodeInput(in))]
}
func (s inputSet) add(in signatures.Input) { s.has[string(s.signature.EncodeInput(in))] = true }

var errExhausted = errors.New("the problem has no more different inputs of this size")

// drawTest draws an input that is not taken, with its answer. Of up to tries
// such inputs it returns the one whose answer has the least penalty, and stops at none.
func (e *Examiner) drawTest(ctx context.Context, r *rand.Rand, size signatures.Size, taken inputSet, tries int, penalty func(signatures.Value) int) (Test, error) {
	const mostRepeats = 200
	var best Test
	for repeats := 0; tries > 0 && repeats < mostRepeats; {
		in, err := e.draw(ctx, r, size)
		if err != nil {
			return Test{}, err
		}
		if taken.contains(in) {
			repeats++
			continue
		}
		repeats, tries = 0, tries-1
		value, err := e.expected(ctx, in)
		if err != nil {
			return Test{}, err
		}
		if best.Input == nil || penalty(value) < penalty(best.Expected) {
			best = Test{Input: in, Expected: value}
		}
		if penalty(value) <= 0 {
			break
		}
	}
	if best.Input == nil {
		return best, errExhausted
	}
	taken.add(best.Input)
	return best, nil
}

// GenerateTests draws up to count tests that differ from each other and from
// have: small ones first, then boundaries, medium and largest, with answers as
// varied as it can find. It returns fewer only if the inputs run out.
func (e *Examiner) GenerateTests(ctx context.Context, r *rand.Rand, count int, have []signatures.Input) ([]Test, error) {
	taken := e.newInputSet()
	for _, in := range have {
		taken.add(in)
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
	var tests []Test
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
			test, err := e.drawTest(ctx, r, stage.size, taken, stage.tries, penalty)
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
