package accounts

import (
	"cmp"
	"context"
	"slices"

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
	errUnproven    = fault.New(fault.Conflict, "an account that may be yours is waiting, but the provider did not prove that it is. "+
		"Open the sign-in link from your instructor, then link the account on your account page. "+
		"An administrator can mend this for everyone with --oidc-domain, or with the claim xms_edov of Entra ID")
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
	if err := q.LockRosters(ctx); err != nil {
		return store.User{}, err
	}
	if user, err := identityUser(ctx, q, who); !store.IsNotFound(err) {
		return user, err // another tab was faster
	}
	found, err := findNamesakes(ctx, q, who)
	if err != nil {
		return store.User{}, err
	}
	var user store.User
	switch {
	case slices.ContainsFunc(found, func(n namesake) bool { return n.evidence > unproven }):
		user, err = chooseWaiting(found)
	case len(found) > 0:
		err = errUnproven
	default:
		user, err = s.createStudent(ctx, q, usableProfile(who))
	}
	if err != nil {
		return user, err
	}
	if err := claim(ctx, q, user.ID); err != nil {
		return user, err
	}
	return user, attach(ctx, q, user, who, found)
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
	row.SignedUp = true
	user, err := insertUser(ctx, q, row)
	if err != nil && fault.From(err).Code == fault.Conflict {
		return user, errNamesake
	}
	return user, err
}

// attach links an account to an identity, and gathers in it what rosters have made for that person under other names.
func attach(ctx context.Context, q *store.Queries, user store.User, who openid.Identity, found []namesake) error {
	if err := q.CreateIdentity(ctx, store.CreateIdentityParams{Issuer: who.Issuer, Subject: who.Subject, UserID: user.ID}); err != nil {
		return err
	}
	err := q.AddAccountKeys(ctx, store.AddAccountKeysParams{UserID: user.ID, Keys: plainKeys(who.Logins, who.Addresses), FromProvider: true})
	if err != nil {
		return err
	}
	actor := access.Actor{ID: user.ID}
	for _, other := range gatherable(found, user) {
		err := checkSamePerson(ctx, q, other, user, nil)
		if err == nil {
			err = absorb(ctx, q, actor, other, user)
		}
		if err != nil && fault.From(err).Code != fault.Conflict { // which is for an administrator to settle
			return err
		}
	}
	return record(ctx, q, actor, user, "sign_on_linked", "Linked the account to single sign-on")
}
