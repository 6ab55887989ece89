package accounts

import (
	"context"
	"slices"
	"strings"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts/openid"
	"gavel/web/internal/app/courses/roster"
	"gavel/web/internal/app/fault"
)

// evidence says how surely an account is an identity's, from the weakest.
type evidence int

const (
	unproven evidence = iota + 1
	byLikelyLogin
	byEmail // which several accounts may share
	byKey   // its username is their address, or it stands in for their login
	byUsername
)

type namesake struct {
	store.LockNamesakesRow
	evidence evidence
}

// waits reports whether it is a student's account that nobody has entered yet. Anyone can sign up under another's
// username or address, so an account with a password proves nothing about its holder.
func (n namesake) waits() bool {
	return n.User.PasswordHash == "" && !n.Linked && !n.User.Disabled && access.Role(n.User.Role) == access.Student
}

func plainKeys(lists ...[]string) []string {
	return slices.DeleteFunc(slices.Concat(lists...), func(key string) bool { return fault.CheckLine("", key, maxNameLength) != nil })
}

// findNamesakes returns the accounts that may be the identity's, the surest first.
func findNamesakes(ctx context.Context, q *store.Queries, who openid.Identity) (found []namesake, err error) {
	rows, err := q.LockNamesakes(ctx, plainKeys(who.Logins, who.Addresses, who.Likely, who.Unproven))
	for _, row := range rows {
		n := namesake{row, weigh(row, who)}
		if n.evidence > unproven || n.evidence == unproven && n.waits() {
			found = append(found, n)
		}
	}
	slices.SortStableFunc(found, func(a, b namesake) int { return int(b.evidence - a.evidence) })
	return found, err
}

func weigh(row store.LockNamesakesRow, who openid.Identity) evidence {
	username, email := strings.ToLower(row.User.Username), strings.ToLower(row.User.Email)
	knownAs := func(keys []string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return key == username || slices.Contains(row.Keys, key) })
	}
	own, theirs := strings.Fields(roster.NameKey(row.User.Name)), strings.Fields(roster.NameKey(who.Name))
	shared := len(slices.DeleteFunc(slices.Clone(own), func(word string) bool { return !slices.Contains(theirs, word) }))
	switch {
	case slices.Contains(who.Logins, username):
		return byUsername
	case knownAs(who.Logins) || knownAs(who.Addresses):
		return byKey
	case slices.Contains(who.Addresses, email):
		return byEmail
	case knownAs(who.Likely) && shared >= min(2, len(own), len(theirs)):
		return byLikelyLogin
	case knownAs(who.Likely) || shared > 0 || len(own) == 0:
		return unproven
	}
	return 0
}

func chooseWaiting(found []namesake) (store.User, error) {
	found = slices.DeleteFunc(slices.Clone(found), func(n namesake) bool { return n.evidence == unproven })
	first := found[0]
	waiting := slices.DeleteFunc(slices.Clone(found), func(n namesake) bool { return !n.waits() })
	switch {
	case first.User.Disabled && first.evidence == byUsername:
		return store.User{}, errDisabled
	// Its holder may well be this person, who should not end up with two accounts.
	case !first.waits() && !first.User.Disabled && !first.User.SignedUp && len(waiting) > 0 && len(waiting[0].Keys) > 0:
		return store.User{}, errNamesake
	case len(waiting) > 1 && waiting[0].evidence == byEmail && waiting[1].evidence == byEmail:
		return store.User{}, errSharedEmail
	case len(waiting) > 0:
		return waiting[0].User, nil
	case slices.ContainsFunc(found, func(n namesake) bool { return !n.User.Disabled }):
		return store.User{}, errNamesake
	}
	return store.User{}, errDisabled
}

// gatherable returns the accounts that rosters made for the person who holds the given one.
func gatherable(found []namesake, held store.User) (users []store.User) {
	found = slices.DeleteFunc(slices.Clone(found), func(n namesake) bool {
		return n.User.ID == held.ID || !n.Unclaimed || !n.waits() || n.evidence == unproven
	})
	for _, n := range found {
		sharesEmail := slices.ContainsFunc(found, func(o namesake) bool { return o.User.ID != n.User.ID && o.evidence == byEmail })
		if n.evidence != byEmail || !sharesEmail {
			users = append(users, n.User)
		}
	}
	return users
}
