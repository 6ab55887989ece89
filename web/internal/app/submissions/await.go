package submissions

import (
	"context"
	"time"

	"gavel/web/internal/app/access"
)

const awaitInterval = 100 * time.Millisecond

// Await returns a submission that the actor was given as soon as it is done, or as it stands once limit has passed.
func (s *Service) Await(ctx context.Context, actor access.Actor, submission Submission, limit time.Duration) (Submission, error) {
	for end := time.Now().Add(limit); submission.Status != Done && time.Now().Before(end); {
		select {
		case <-ctx.Done():
			return Submission{}, ctx.Err()
		case <-time.After(min(awaitInterval, time.Until(end))):
		}
		var err error
		if submission, err = s.load(ctx, actor, submission.ID); err != nil {
			return Submission{}, err
		}
	}
	return submission, nil
}
