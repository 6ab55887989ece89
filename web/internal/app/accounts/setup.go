package accounts

import (
	"context"
	"crypto/subtle"
	"fmt"
	"time"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

const (
	setupLifetime      = 24 * time.Hour
	automationUsername = "gavel-automation"
)

var (
	errSetupLink = fault.New(fault.NotFound,
		"this set-up link has been used or has expired: Gavel prints a new one at each start until there is an administrator")
	errAutomation = fault.New(fault.Forbidden,
		"%s stands for GAVEL_ADMIN_TOKEN: it cannot be changed, or have a password or other tokens", automationUsername)
)

// SetupPath makes a link that creates the first administrator. It is empty once there is one.
func (s *Service) SetupPath(ctx context.Context) (string, error) {
	if done, err := s.store.HasAdministrator(ctx); done || err != nil {
		return "", err
	}
	secret := newSecret()
	return "/setup/" + secret, s.store.CreateLink(ctx, store.CreateLinkParams{
		SecretHash: hashSecret(secret), ExpiresAt: time.Now().Add(setupLifetime),
	})
}

// CheckSetupLink refuses a set-up link that would not work.
func (s *Service) CheckSetupLink(ctx context.Context, secret string) error {
	return checkSetupLink(ctx, s.store.Queries, secret)
}

func checkSetupLink(ctx context.Context, q *store.Queries, secret string) error {
	valid, err := q.IsSetupLink(ctx, hashSecret(secret))
	if err != nil {
		return err
	}
	done, err := q.HasAdministrator(ctx)
	if err == nil && (done || !valid) {
		return errSetupLink
	}
	return err
}

// SetUp creates the first administrator and signs them in.
func (s *Service) SetUp(ctx context.Context, secret string, input NewUser) (Session, error) {
	if err := s.CheckSetupLink(ctx, secret); err != nil {
		return Session{}, err
	}
	input.Role = access.Admin
	row, err := input.prepare(ctx, true)
	if err != nil {
		return Session{}, err
	}
	var session Session
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if err := q.LockAdministrators(ctx); err != nil {
			return err
		}
		if err := checkSetupLink(ctx, q, secret); err != nil {
			return err
		}
		if err := q.DeleteSetupLinks(ctx); err != nil {
			return err
		}
		user, err := insertUser(ctx, q, row)
		if err != nil {
			return err
		}
		if err := recordCreation(ctx, q, actorFrom(user, nil), user); err != nil {
			return err
		}
		session, err = startSession(ctx, q, row.ID)
		return err
	})
	return session, err
}

// automation is the administrator behind GAVEL_ADMIN_TOKEN. The token is never
// stored, so unsetting the variable revokes it.
type automation struct {
	tokenHash []byte
	actor     access.Actor
}

func (a *automation) accepts(tokenHash []byte) bool {
	return a != nil && subtle.ConstantTimeCompare(a.tokenHash, tokenHash) == 1
}

// EnableAdminToken makes token an administrator's. Call it before serving.
func (s *Service) EnableAdminToken(ctx context.Context, token string) error {
	user, err := s.store.EnsureAutomationUser(ctx, store.EnsureAutomationUserParams{
		ID: store.NewID(), Username: automationUsername,
	})
	if err != nil {
		return fmt.Errorf("create the user %s: %w", automationUsername, err)
	}
	s.automation = &automation{tokenHash: hashSecret(token), actor: actorFrom(user, access.Scopes)}
	return nil
}
