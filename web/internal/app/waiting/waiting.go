// Package waiting holds a request until something changes.
package waiting

import (
	"context"
	"time"

	"github.com/google/uuid"

	"gavel/store"
)

// A place in the queue moves without a notification.
const recheckInterval = time.Second

// Until calls check at once and after each change to id, until it reports done or fails.
// It also returns, with nil, once limit has passed or the server shuts down.
func Until(ctx context.Context, hub *store.Hub, id uuid.UUID, limit time.Duration, check func() (done bool, err error)) error {
	return Follow(ctx, hub, id, limit, func(bool) (bool, error) { return check() })
}

// Follow is Until for a check that can do less when no change was announced, and only time has passed.
func Follow(ctx context.Context, hub *store.Hub, id uuid.UUID, limit time.Duration, check func(quiet bool) (done bool, err error)) error {
	changed, unsubscribe := hub.Subscribe(id)
	defer unsubscribe()
	end := time.After(limit)
	for quiet := false; ; {
		if done, err := check(quiet); done || err != nil {
			return err
		}
		select {
		case <-changed:
			quiet = false
		case <-time.After(recheckInterval):
			quiet = true
		case <-end:
			return nil
		case <-hub.Closed():
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
