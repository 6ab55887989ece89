package submissions

import (
	"context"

	"gavel/web/internal/app/access"
)

type runTargetKey struct{}

// StartRunFor is StartRun at the version that the target pins. A run uses no attempt, and knows no deadline.
func (s *Service) StartRunFor(ctx context.Context, actor access.Actor, target Target, run NewRun) (Run, error) {
	return s.StartRun(context.WithValue(ctx, runTargetKey{}, target), actor, run)
}

func runTarget(ctx context.Context) Target {
	target, _ := ctx.Value(runTargetKey{}).(Target)
	return target
}
