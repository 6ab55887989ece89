package accounts

import (
	"context"
	"fmt"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
)

func record(ctx context.Context, tx *store.Queries, actor access.Actor, user store.User, action, summary string) error {
	return audit.Record(ctx, tx, actor, audit.Change{Area: audit.Accounts, Action: action, Summary: summary, User: user.ID})
}

// recordCreation is needed because creating an account gives a role too.
func recordCreation(ctx context.Context, tx *store.Queries, actor access.Actor, user store.User) error {
	return record(ctx, tx, actor, user, "user_created", "Created the account with the role "+user.Role)
}

func recordUpdate(ctx context.Context, tx *store.Queries, actor access.Actor, before, after store.User) error {
	if before.Role != after.Role {
		summary := fmt.Sprintf("Changed the role from %s to %s", before.Role, after.Role)
		if err := record(ctx, tx, actor, after, "role_changed", summary); err != nil {
			return err
		}
	}
	switch {
	case before.Disabled == after.Disabled:
		return nil
	case after.Disabled:
		return record(ctx, tx, actor, after, "user_disabled", "Disabled the account")
	}
	return record(ctx, tx, actor, after, "user_enabled", "Enabled the account")
}
