package accounts

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

const linkLifetime = 14 * 24 * time.Hour

// Link is a page that works once. Path is relative to the site's address.
type Link struct {
	Path      string
	ExpiresAt time.Time
}

var errLink = fault.New(fault.NotFound, "this link has been used or has expired: ask whoever gave it to you for a new one")

// ChangePassword sets the actor's own password and ends all their sessions.
// The session it returns keeps the browser that asked signed in.
func (s *Service) ChangePassword(ctx context.Context, actor access.Actor, address, current, password string) (Session, error) {
	if err := actor.Require(access.Student, access.Manage); err != nil {
		return Session{}, err
	}
	user, err := s.checkPassword(ctx, address, actor.Username, current)
	if errors.Is(err, errWrongPassword) {
		return Session{}, fault.Field("current_password", "the current password is wrong")
	}
	if err != nil {
		return Session{}, err
	}
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return Session{}, err
	}
	var session Session
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if err := lockUnchanged(ctx, q, user); err != nil {
			return err
		}
		if err := q.SetPassword(ctx, store.SetPasswordParams{ID: user.ID, PasswordHash: hash}); err != nil {
			return err
		}
		if err := q.EndSessionsAndLinks(ctx, user.ID); err != nil {
			return err
		}
		if session, err = startSession(ctx, q, user.ID); err != nil {
			return err
		}
		return record(ctx, q, actor, user, "password_set", "Set the password")
	})
	return session, err
}

// SetPassword lets an administrator give a user a password, which ends that user's sessions, links and tokens.
func (s *Service) SetPassword(ctx context.Context, actor access.Actor, username, password string) error {
	user, err := s.findPerson(ctx, actor, username)
	if err != nil {
		return err
	}
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		if err := replacePassword(ctx, q, user.ID, hash); err != nil {
			return err
		}
		return record(ctx, q, actor, user, "password_set", "Set the password")
	})
}

func replacePassword(ctx context.Context, q *store.Queries, user uuid.UUID, hash string) error {
	if err := q.SetPassword(ctx, store.SetPasswordParams{ID: user, PasswordHash: hash}); err != nil {
		return err
	}
	return endAccess(ctx, q, user)
}

// endAccess shuts out whoever holds a session, a link or a token of the account.
func endAccess(ctx context.Context, q *store.Queries, user uuid.UUID) error {
	if err := q.EndSessionsAndLinks(ctx, user); err != nil {
		return err
	}
	return q.DeleteUserTokens(ctx, user)
}

// ResetPassword lets an administrator make a link on which the user chooses a password. The account may be in the wrong
// hands, so its password, sessions and tokens end at once.
func (s *Service) ResetPassword(ctx context.Context, actor access.Actor, username string) (Link, error) {
	user, err := s.findPerson(ctx, actor, username)
	if err != nil {
		return Link{}, err
	}
	secret := newSecret()
	link := Link{Path: "/welcome/" + secret, ExpiresAt: time.Now().Add(linkLifetime)}
	return link, s.store.InTx(ctx, func(q *store.Queries) error {
		user, err := q.LockUser(ctx, user.ID)
		if err != nil {
			return err
		}
		if user.PasswordHash != "" {
			user.PasswordHash = resetHash
		}
		if err := replacePassword(ctx, q, user.ID, user.PasswordHash); err != nil {
			return err
		}
		err = q.CreateLink(ctx, store.CreateLinkParams{SecretHash: hashSecret(secret), UserID: &user.ID, ExpiresAt: link.ExpiresAt})
		if err != nil {
			return err
		}
		return record(ctx, q, actor, user, "password_link_made", "Made a link to reset the password")
	})
}
