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
	changed, unsubscribe := hub.Subscribe(id)
	defer unsubscribe()
	end := time.After(limit)
	for {
		if done, err := check(); done || err != nil {
			return err
		}
		select {
		case <-changed:
		case <-time.After(recheckInterval):
		case <-end:
			return nil
		case <-hub.Closed():
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
