package accounts

import (
	"context"
	"errors"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts/openid"
	"gavel/web/internal/app/fault"
)

// SignOnLinked reports whether single sign-on leads to the actor's account.
func (s *Service) SignOnLinked(ctx context.Context, actor access.Actor) (bool, error) {
	if s.signOn == nil {
		return false, nil
	}
	return s.store.HasIdentity(ctx, store.HasIdentityParams{Issuer: s.signOn.provider.Issuer(), UserID: actor.ID})
}

// BeginLink returns the provider's page on which the actor proves the identity to link. It asks for the password,
// because a link outlives the session that made it.
func (s *Service) BeginLink(ctx context.Context, actor access.Actor, browser Browser, password string) (string, error) {
	if err := actor.Require(access.Student, access.Manage); err != nil {
		return "", err
	}
	if s.signOn == nil {
		return "", errNoSignOn
	}
	_, err := s.checkPassword(ctx, browser.Address, actor.Username, password)
	if errors.Is(err, errWrongPassword) {
		return "", fault.Field("link_password", "the password is wrong")
	}
	if err != nil {
		return "", err
	}
	return s.beginAttempt(ctx, browser, "", &actor.ID)
}

func (s *Service) link(ctx context.Context, actor access.Actor, who openid.Identity) error {
	err := s.store.InTx(ctx, func(q *store.Queries) error {
		if err := q.LockRosters(ctx); err != nil {
			return err
		}
		found, err := findNamesakes(ctx, q, who)
		if err != nil {
			return err
		}
		return attach(ctx, q, store.User{ID: actor.ID, Username: actor.Username}, who, found)
	})
	switch {
	case store.IsDuplicate(err, "identities_pkey"):
		return fault.New(fault.Conflict, "that sign-in is linked to an account here already: if both are yours, ask an administrator to merge them")
	case store.IsDuplicate(err, "identities_user"):
		return fault.New(fault.Conflict, "your account is linked to another sign-in: unlink that first")
	}
	return err
}

// Unlink stops single sign-on from leading to the actor's account, if a password still does.
func (s *Service) Unlink(ctx context.Context, actor access.Actor) error {
	if err := actor.Require(access.Student, access.Manage); err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		user, err := q.GetUser(ctx, actor.Username)
		if err != nil {
			return err
		}
		if !isUsable(user.PasswordHash) {
			return fault.New(fault.Conflict, "your account has no password, so unlinking would lock you out")
		}
		if deleted, err := q.DeleteIdentities(ctx, user.ID); err != nil || deleted == 0 {
			return err
		}
		return record(ctx, q, actor, user, "sign_on_unlinked", "Unlinked the account from single sign-on")
	})
}

// UserLinked reports to an administrator whether any provider leads to an account.
func (s *Service) UserLinked(ctx context.Context, actor access.Actor, username string) (bool, error) {
	user, err := s.GetUser(ctx, actor, username)
	if err != nil {
		return false, err
	}
	return s.store.HasAnyIdentity(ctx, user.ID)
}

// UnlinkUser lets an administrator part an account from single sign-on. The wrong person may have held it by that, so
// its sessions and tokens end too.
func (s *Service) UnlinkUser(ctx context.Context, actor access.Actor, username string) error {
	user, err := s.findPerson(ctx, actor, username)
	if err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		if deleted, err := q.DeleteIdentities(ctx, user.ID); err != nil || deleted == 0 {
			return err
		}
		if err := q.DeleteProviderKeys(ctx, user.ID); err != nil {
			return err
		}
		if err := endAccess(ctx, q, user.ID); err != nil {
			return err
		}
		return record(ctx, q, actor, user, "sign_on_unlinked", "Unlinked the account from single sign-on")
	})
}
