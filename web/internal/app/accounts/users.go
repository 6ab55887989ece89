package accounts

import (
	"cmp"
	"context"
	"strings"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// CreateUser lets an administrator add an account.
func (s *Service) CreateUser(ctx context.Context, actor access.Actor, input NewUser) (User, error) {
	if err := actor.Require(access.Admin, access.Manage); err != nil {
		return User{}, err
	}
	row, err := input.prepare(ctx, false)
	if err != nil {
		return User{}, err
	}
	var user store.User
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if user, err = insertUser(ctx, q, row); err != nil {
			return err
		}
		return recordCreation(ctx, q, actor, user)
	})
	return userFrom(user), err
}

// GetUser returns the actor's own account, or any to an administrator.
func (s *Service) GetUser(ctx context.Context, actor access.Actor, username string) (User, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return User{}, err
	}
	user, err := s.findUser(ctx, actor, username, access.Admin)
	return userFrom(user), err
}

// ListUsers returns the accounts whose username, name or e-mail contains search.
func (s *Service) ListUsers(ctx context.Context, actor access.Actor, search string, page paging.Request) (paging.Page[User], error) {
	after, pageErr := page.Key()
	err := cmp.Or(actor.Require(access.Admin, access.Read), pageErr, fault.CheckLine("search", search, maxNameLength))
	if err != nil {
		return paging.Page[User]{}, err
	}
	rows, err := s.store.ListUsers(ctx, store.ListUsersParams{
		After: after, Search: strings.TrimSpace(search), RowLimit: page.Rows(),
	})
	return paging.Cut(page, paging.Map(rows, userFrom), func(u User) string { return u.Username }), err
}

// UserChange sets the fields that are not nil.
type UserChange struct {
	Name     *string
	Email    *string
	Role     *access.Role
	Disabled *bool
}

func (c UserChange) check() error {
	var nameErr, emailErr, roleErr error
	if c.Name != nil {
		nameErr = checkName(*c.Name)
	}
	if c.Email != nil {
		emailErr = checkEmail(*c.Email)
	}
	if c.Role != nil {
		roleErr = checkRole(*c.Role)
	}
	return cmp.Or(nameErr, emailErr, roleErr)
}

// UpdateUser lets an administrator change an account, but never remove the last administrator.
func (s *Service) UpdateUser(ctx context.Context, actor access.Actor, username string, change UserChange) (User, error) {
	user, err := s.findPerson(ctx, actor, username)
	if err = cmp.Or(err, change.check()); err != nil {
		return User{}, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		hadAdmin, err := lockAdministrators(ctx, q)
		if err != nil {
			return err
		}
		before, err := q.GetUser(ctx, user.Username) // as it is under the lock
		if err != nil {
			return err
		}
		user, err = q.UpdateUser(ctx, store.UpdateUserParams{
			ID: user.ID, Name: change.Name, Email: change.Email, Role: (*string)(change.Role), Disabled: change.Disabled,
		})
		if err == nil && access.Role(user.Role) != access.Student {
			err = q.ClaimRosterAccount(ctx, user.ID)
		}
		if err != nil {
			return err
		}
		// On enabling too, so that nothing which was issued in between, or survived in an old database, comes back.
		if user.Disabled != before.Disabled {
			if err := endAccess(ctx, q, user.ID); err != nil {
				return err
			}
		}
		if err := recordUpdate(ctx, q, actor, before, user); err != nil {
			return err
		}
		hasAdmin, err := q.HasAdministrator(ctx)
		if err == nil && hadAdmin && !hasAdmin {
			return fault.New(fault.Conflict, "%s is the last administrator: appoint another first", user.Username)
		}
		return err
	})
	return userFrom(user), err
}

// lockAdministrators reports whether there is one, and keeps that so until the transaction ends.
func lockAdministrators(ctx context.Context, q *store.Queries) (bool, error) {
	if err := q.LockAdministrators(ctx); err != nil {
		return false, err
	}
	return q.HasAdministrator(ctx)
}
