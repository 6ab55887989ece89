package accounts

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts/openid"
	"gavel/web/internal/app/fault"
)

var (
	errDisabled = fault.New(fault.Forbidden, "this account is disabled: ask an administrator")
	errNamesake = fault.New(fault.Conflict, "an account with your username or email address exists already. If it is yours, "+
		"sign in with its password or its one-time link, then link it on your account page. If it is not, tell an administrator")
	errSharedEmail = fault.New(fault.Conflict, "several accounts have your email address: ask an administrator to correct them")
)

func (s *Service) signInAs(ctx context.Context, who openid.Identity) (Session, error) {
	user, err := identityUser(ctx, s.store.Queries, who)
	if store.IsNotFound(err) {
		err = s.store.InTx(ctx, func(q *store.Queries) error {
			user, err = s.firstSignIn(ctx, q, who)
			return err
		})
	}
	if err != nil {
		return Session{}, err
	}
	if user.Disabled {
		return Session{}, errDisabled
	}
	return startSession(ctx, s.store.Queries, user.ID)
}

func identityUser(ctx context.Context, q *store.Queries, who openid.Identity) (store.User, error) {
	return q.GetIdentityUser(ctx, store.GetIdentityUserParams{Issuer: who.Issuer, Subject: who.Subject})
}

// firstSignIn gives a new identity the account that waits for it, or else a new one.
func (s *Service) firstSignIn(ctx context.Context, q *store.Queries, who openid.Identity) (store.User, error) {
	if err := q.LockIdentities(ctx); err != nil {
		return store.User{}, err
	}
	if user, err := identityUser(ctx, q, who); !store.IsNotFound(err) {
		return user, err // another tab was faster
	}
	profile := usableProfile(who)
	namesakes, err := q.LockNamesakes(ctx, store.LockNamesakesParams{Username: profile.Username, Email: profile.Email})
	if err != nil {
		return store.User{}, err
	}
	var user store.User
	if len(namesakes) > 0 {
		user, err = chooseWaiting(namesakes, profile.Username)
	} else {
		user, err = s.createStudent(ctx, q, profile)
	}
	if err != nil {
		return user, err
	}
	return user, attach(ctx, q, user, who)
}

// usableProfile leaves out what an account could not hold.
func usableProfile(who openid.Identity) NewUser {
	var profile NewUser
	if checkUsername(who.Username) == nil {
		profile.Username = who.Username
	}
	if checkName(who.Name) == nil {
		profile.Name = who.Name
	}
	if checkEmail(who.Email) == nil {
		profile.Email = who.Email
	}
	return profile
}

// chooseWaiting picks a student's account that nobody has entered yet. Anyone can sign up under another's username or
// address, so an account with a password proves nothing about its holder.
func chooseWaiting(namesakes []store.LockNamesakesRow, username string) (store.User, error) {
	var waiting []store.User
	for _, row := range namesakes {
		user := row.User
		named := strings.EqualFold(user.Username, username)
		untouched := user.PasswordHash == "" && !row.Linked && access.Role(user.Role) == access.Student
		switch {
		case user.Disabled && named:
			return store.User{}, errDisabled
		case user.Disabled || !untouched:
		case named:
			return user, nil
		default:
			waiting = append(waiting, user)
		}
	}
	switch {
	case len(waiting) == 1:
		return waiting[0], nil
	case len(waiting) > 1:
		return store.User{}, errSharedEmail
	case slices.ContainsFunc(namesakes, func(row store.LockNamesakesRow) bool { return !row.User.Disabled }):
		return store.User{}, errNamesake
	}
	return store.User{}, errDisabled
}

func (s *Service) createStudent(ctx context.Context, q *store.Queries, profile NewUser) (store.User, error) {
	if !s.signupOpen {
		return store.User{}, fault.New(fault.Forbidden,
			"no account here has your username or verified email address, and sign-up is off: ask your instructor to add you")
	}
	profile.Username = cmp.Or(profile.Username, profile.Email)
	if checkUsername(profile.Username) != nil {
		return store.User{}, fault.New(fault.Forbidden,
			"the provider gave neither a usable username nor a verified email address: ask an administrator to check the username claim")
	}
	row, err := profile.prepare(ctx, false)
	if err != nil {
		return store.User{}, err
	}
	return insertUser(ctx, q, row)
}

func attach(ctx context.Context, q *store.Queries, user store.User, who openid.Identity) error {
	if err := q.CreateIdentity(ctx, store.CreateIdentityParams{Issuer: who.Issuer, Subject: who.Subject, UserID: user.ID}); err != nil {
		return err
	}
	return record(ctx, q, access.Actor{ID: user.ID}, user, "sign_on_linked", "Linked the account to single sign-on")
}
