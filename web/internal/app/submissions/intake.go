package submissions

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
)

const (
	// intakeWidth is how many programs are stored at once. In a burst the others wait with their time of receipt
	// noted, and not in the line for database connections, where every page would wait behind them.
	intakeWidth = 3
	// storeLimit is how long work that was received may wait to be stored.
	storeLimit = 5 * time.Minute
)

var errPinMoved = errors.New("a rejudge has moved the assignment to another version")

// lockedError says that an edit or a rejudge holds an assignment.
type lockedError struct{ assignment uuid.UUID }

func (e lockedError) Error() string { return "the assignment " + e.assignment.String() + " is locked" }

// mustRetry reports whether an error ends only one of onReceipt's tries.
func mustRetry(err error) bool {
	_, locked := errors.AsType[lockedError](err)
	return locked || errors.Is(err, errPinMoved)
}

// onReceipt notes the time before anything can wait, and tries again with that time if an assignment is locked or
// its pin moves meanwhile. Between tries it holds nothing that other courses need.
func onReceipt[T any](ctx context.Context, s *Service, try func(received time.Time) (T, error)) (T, error) {
	received := time.Now()
	for {
		result, err := try(received)
		if !mustRetry(err) {
			return result, err
		}
		if locked, ok := errors.AsType[lockedError](err); ok {
			if err := s.awaitUnlocked(ctx, locked.assignment); err != nil {
				return result, err
			}
		}
	}
}

// awaitUnlocked takes one database connection for an assignment, however many wait for it.
func (s *Service) awaitUnlocked(ctx context.Context, assignment uuid.UUID) error {
	unlocked := s.lockWaits.DoChan(assignment.String(), func() (any, error) {
		ctx, cancel := outlastingSender(ctx)
		defer cancel()
		return assignment, s.store.ShareAssignment(ctx, assignment)
	})
	select {
	case result := <-unlocked:
		return result.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// outlastingSender lets work that has arrived be stored, with its time of receipt, though its sender stops waiting.
func outlastingSender(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), storeLimit)
}
