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

// Until calls check at once and after each change to id, until it reports done or fails. Once limit has passed it calls
// check a last time. It also returns, with nil, when the server shuts down.
func Until(ctx context.Context, hub *store.Hub, id uuid.UUID, limit time.Duration, check func() (done bool, err error)) error {
	return wait(ctx, hub, id, limit, nil, func(bool) (bool, error) { return check() })
}

// Follow is Until for a check that also watches what changes unannounced, such as a place in the queue.
// It is called for that each second, with quiet set.
func Follow(ctx context.Context, hub *store.Hub, id uuid.UUID, limit time.Duration, check func(quiet bool) (done bool, err error)) error {
	return wait(ctx, hub, id, limit, time.Tick(recheckInterval), check)
}

func wait(ctx context.Context, hub *store.Hub, id uuid.UUID, limit time.Duration, tick <-chan time.Time, check func(quiet bool) (bool, error)) error {
	changed, unsubscribe := hub.Subscribe(id)
	defer unsubscribe()
	end := time.After(limit)
	for quiet, last := false, limit <= 0; ; {
		if done, err := check(quiet); done || err != nil || last {
			return err
		}
		select {
		case <-changed:
			quiet = false
		case <-tick:
			quiet = true
		case <-end:
			quiet, last = false, true
		case <-hub.Closed():
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
