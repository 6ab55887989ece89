package counterexample

import (
	"context"
	"math/rand/v2"

	"gavel/judge"
)

func FindWithNoTime(ctx context.Context, p *judge.LoadedProblem, suspect Suspect, r *rand.Rand) (Counterexample, error) {
	return searchWith(ctx, p, suspect, r, effort{stages: quickEffort.stages})
}
