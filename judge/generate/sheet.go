package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"gavel/judge"
	"gavel/problems/signatures"
)

const (
	maxSheetQuestions = 50
	// sheetTries bounds the search for a question with the answer that the coin chose.
	sheetTries = 150
)

// Sheet generates from 1 to 50 distinct inputs that can be solved by hand, or all
// there are. Each true-or-false answer is an independent fair coin, so guessing does not pay.
func Sheet(ctx context.Context, p *judge.LoadedProblem, r *rand.Rand, count int) ([]judge.Test, error) {
	if count < 1 || count > maxSheetQuestions {
		return nil, &signatures.FieldError{Field: "count", Message: fmt.Sprintf("must be from 1 to %d, but is %d", maxSheetQuestions, count)}
	}
	var sheet []judge.Test
	asked := NewInputSet(p.Signature)
	for range count {
		coin := r.IntN(2) == 0
		question, err := freshTest(ctx, p, r, signatures.ByHand, asked, sheetTries, func(answer signatures.Value) int {
			if answer == !coin {
				return 1
			}
			return 0
		})
		if errors.Is(err, errExhausted) {
			break
		}
		if err != nil {
			return nil, err
		}
		sheet = append(sheet, question)
	}
	return sheet, nil
}
