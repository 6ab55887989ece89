package judge

import (
	"context"
	"fmt"
	"math/rand/v2"

	"gavel/problems"
	"gavel/problems/builtin"
)

const (
	maxSheetQuestions = 50
	// maxDraws is far more than any built-in generator needs for one question.
	maxDraws = 10_000
)

// RandomSheet draws from 1 to 50 distinct inputs that can be solved by hand.
// Each true-or-false answer is an independent fair coin, so guessing does not pay.
func RandomSheet(ctx context.Context, p problems.Problem, r *rand.Rand, count int) ([]problems.Input, error) {
	if count < 1 || count > maxSheetQuestions {
		return nil, &problems.FieldError{Field: "count", Message: fmt.Sprintf("must be from 1 to %d, but is %d", maxSheetQuestions, count)}
	}
	definition, ok := builtin.Find(p.Builtin)
	if !ok {
		return nil, &problems.FieldError{Field: "from", Message: "this problem has no random sheets"}
	}
	sheet := make([]problems.Input, count)
	asked := map[string]bool{}
	for i := range sheet {
		var err error
		if sheet[i], err = drawQuestion(ctx, definition, r, asked); err != nil {
			return nil, err
		}
	}
	return sheet, nil
}

// drawQuestion tosses the coin first, then draws until an input has that answer.
func drawQuestion(ctx context.Context, d *builtin.Definition, r *rand.Rand, asked map[string]bool) (problems.Input, error) {
	coin := r.IntN(2) == 0
	for range maxDraws {
		in := d.Generate(r, builtin.ByHand)
		key := string(d.Problem.Signature.EncodeInput(in))
		if asked[key] {
			continue
		}
		answer, err := runBounded(ctx, d, d.Solve, in)
		if err != nil {
			return nil, err
		}
		if truth, isBool := answer.(bool); !isBool || truth == coin {
			asked[key] = true
			return in, nil
		}
	}
	return nil, fmt.Errorf("%s has too few small inputs for a sheet this long", d.Slug)
}
