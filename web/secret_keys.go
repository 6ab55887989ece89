package web

import (
	"context"

	"gavel/store"
	"gavel/web/internal/app/webhooks"
)

// CountLockedWebhooks says how many webhooks have a secret that none of these Config.SecretKeys opens.
func CountLockedWebhooks(ctx context.Context, db *store.Store, secretKeys []string) (int64, error) {
	keys, err := webhooks.DeriveKeys(secretKeys)
	if err != nil {
		return 0, err
	}
	return db.CountLockedWebhooks(ctx, keys.Public())
}
