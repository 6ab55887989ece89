package accounts

import (
	"context"
	"errors"
	"time"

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

var errLink = fault.New(fault.NotFound, "this link has been used or has expired: ask an administrator for a new one")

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
	if err := s.setPassword(ctx, actor, user, password); err != nil {
		return Session{}, err
	}
	return startSession(ctx, s.store.Queries, user.ID)
}

// SetPassword lets an administrator give a user a password, which ends that user's sessions.
func (s *Service) SetPassword(ctx context.Context, actor access.Actor, username, password string) error {
	user, err := s.findPerson(ctx, actor, username)
	if err != nil {
		return err
	}
	return s.setPassword(ctx, actor, user, password)
}

func (s *Service) setPassword(ctx context.Context, actor access.Actor, user store.User, password string) error {
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		if err := q.SetPassword(ctx, store.SetPasswordParams{ID: user.ID, PasswordHash: hash}); err != nil {
			return err
		}
		return record(ctx, q, actor, user, "password_set", "Set the password")
	})
}

// ResetPassword lets an administrator make a link on which the user chooses a
// password. The old password works until then.
func (s *Service) ResetPassword(ctx context.Context, actor access.Actor, username string) (Link, error) {
	user, err := s.findPerson(ctx, actor, username)
	if err != nil {
		return Link{}, err
	}
	secret := newSecret()
	link := Link{Path: "/welcome/" + secret, ExpiresAt: time.Now().Add(linkLifetime)}
	return link, s.store.InTx(ctx, func(q *store.Queries) error {
		err := q.CreateLink(ctx, store.CreateLinkParams{SecretHash: hashSecret(secret), UserID: &user.ID, ExpiresAt: link.ExpiresAt})
		if err != nil {
			return err
		}
		return record(ctx, q, actor, user, "password_link_made", "Made a link to reset the password")
	})
}

// LinkUser returns whom a link is for, without using it up: mail scanners open links too.
func (s *Service) LinkUser(ctx context.Context, secret string) (User, error) {
	user, err := s.store.GetLinkUser(ctx, hashSecret(secret))
	if store.IsNotFound(err) {
		return User{}, errLink
	}
	return userFrom(user), err
}

// UseLink sets the password of the link's user and signs them in.
func (s *Service) UseLink(ctx context.Context, secret, password string) (Session, error) {
	user, err := s.LinkUser(ctx, secret)
	if err != nil {
		return Session{}, err
	}
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return Session{}, err
	}
	var session Session
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		used, err := q.UseLink(ctx, hashSecret(secret))
		if err != nil {
			return err
		}
		if used == 0 {
			return errLink
		}
		if err := q.SetPassword(ctx, store.SetPasswordParams{ID: user.ID, PasswordHash: hash}); err != nil {
			return err
		}
		if err := record(ctx, q, access.Actor{ID: user.ID}, store.User{ID: user.ID}, "password_set", "Set the password with a link"); err != nil {
			return err
		}
		session, err = startSession(ctx, q, user.ID)
		return err
	})
	return session, err
}
