package accounts

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Holdings is an account with what it holds.
type Holdings struct {
	User
	Courses     []string // slugs
	Submissions int
}

// Merger is two accounts of one person, as they were before the merge.
type Merger struct{ From, Into Holdings }

// Merge lets an administrator hand all that one account holds to another account of the same person, for good.
// A dry run changes nothing, and refuses what the merge would refuse.
func (s *Service) Merge(ctx context.Context, actor access.Actor, into, from string, dryRun bool) (merger Merger, err error) {
	taker, err := s.findPerson(ctx, actor, into)
	if err != nil {
		return merger, err
	}
	giver, err := s.findPerson(ctx, actor, strings.TrimSpace(from))
	if err != nil && fault.From(err).Code == fault.NotFound {
		return merger, fault.Field("from", "there is no user %.100q", from)
	}
	if err != nil {
		return merger, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if err := cmp.Or(q.LockRosters(ctx), q.LockAdministrators(ctx)); err != nil {
			return err
		}
		if giver, err = q.LockUser(ctx, giver.ID); err != nil {
			return err
		}
		if taker, err = q.LockUser(ctx, taker.ID); err != nil {
			return err
		}
		if err := checkMerge(ctx, q, giver, taker); err != nil {
			return err
		}
		if merger.From, err = holdings(ctx, q, giver); err != nil {
			return err
		}
		if merger.Into, err = holdings(ctx, q, taker); err != nil || dryRun {
			return err
		}
		return merge(ctx, q, actor, giver, taker)
	})
	return merger, err
}

func holdings(ctx context.Context, q *store.Queries, user store.User) (Holdings, error) {
	places, err := q.ListPlaces(ctx, user.ID)
	if err != nil {
		return Holdings{}, err
	}
	count, err := q.CountUserSubmissions(ctx, user.ID)
	return Holdings{User: userFrom(user), Courses: paging.Map(places, func(p store.ListPlacesRow) string { return p.Slug }), Submissions: count}, err
}

func checkMerge(ctx context.Context, q *store.Queries, giver, taker store.User) error {
	switch {
	case giver.ID == taker.ID:
		return fault.Field("from", "an account cannot be merged into itself: name the other one")
	case giver.MergedInto != nil || taker.MergedInto != nil:
		return fault.New(fault.Conflict, "one of these accounts has been merged into another already")
	case taker.Disabled:
		return fault.New(fault.Conflict, "the account %s is disabled: enable it first, or merge the other way", taker.Username)
	case !actorFrom(taker, nil).Is(access.Role(giver.Role)):
		return fault.New(fault.Conflict, "the account %s has a higher role than %s: give both the same, or merge the other way", giver.Username, taker.Username)
	}
	giverLinked, giverErr := q.HasAnyIdentity(ctx, giver.ID)
	takerLinked, takerErr := q.HasAnyIdentity(ctx, taker.ID)
	supplements, supplementsErr := q.HasSupplements(ctx, giver.ID)
	if err := cmp.Or(giverErr, takerErr, supplementsErr); err != nil {
		return err
	}
	if supplements { // they would come to count in the other account's courses, and move grades there
		return fault.New(fault.Conflict, "the account %s has added tests to built-in problems: merge the other way", giver.Username)
	}
	if giverLinked && takerLinked {
		return fault.New(fault.Conflict, "both accounts are linked to single sign-on: unlink the one that is not this person's first")
	}
	return checkSamePerson(ctx, q, giver, taker, nil)
}

// checkSamePerson refuses to join two accounts where a role, a key or a grade would be lost by it: in one course, or in any.
func checkSamePerson(ctx context.Context, q *store.Queries, giver, taker store.User, course *uuid.UUID) error {
	concerns := func(id uuid.UUID) bool { return course == nil || *course == id }
	given, givenErr := q.ListPlaces(ctx, giver.ID)
	held, heldErr := q.ListPlaces(ctx, taker.ID)
	overrides, overridesErr := q.ListClashingOverrides(ctx, store.ListClashingOverridesParams{Giver: giver.ID, Taker: taker.ID})
	if err := cmp.Or(givenErr, heldErr, overridesErr); err != nil {
		return err
	}
	both := fmt.Sprintf("the accounts %s and %s", giver.Username, taker.Username)
	for _, place := range given {
		at := slices.IndexFunc(held, func(p store.ListPlacesRow) bool { return p.Slug == place.Slug })
		if at < 0 || !concerns(place.CourseMember.CourseID) {
			continue
		}
		if difference := differenceOf(place.CourseMember, held[at].CourseMember, course != nil); difference != "" {
			return fault.New(fault.Conflict, "%s have different %s in %s: if they are one person, its instructor must correct that first", both, difference, place.Slug)
		}
	}
	for _, clash := range overrides {
		if concerns(clash.CourseID) {
			return fault.New(fault.Conflict, "%s have different overrides for %s in %s: its staff must remove one first", both, clash.Assignment, clash.Course)
		}
	}
	return nil
}

// differenceOf is strict where no administrator has looked: a classmate's link must not take their row off the roster.
func differenceOf(a, b store.CourseMember, strict bool) string {
	differ := func(x, y string) bool { return x != "" && y != "" && !strings.EqualFold(x, y) }
	switch {
	case a.Role != b.Role:
		return "roles"
	case differ(strings.TrimLeft(a.StudentID, "0"), strings.TrimLeft(b.StudentID, "0")):
		return "student IDs"
	case differ(a.CanvasID, b.CanvasID):
		return "Canvas IDs"
	case strict && (differ(a.Login, b.Login) || differ(a.Email, b.Email)):
		return "logins or addresses"
	}
	return ""
}

func merge(ctx context.Context, q *store.Queries, actor access.Actor, giver, taker store.User) error {
	// No course's link may open what the account is about to hold.
	if err := claim(ctx, q, taker.ID); err != nil {
		return err
	}
	if !isUsable(taker.PasswordHash) && giver.PasswordHash != "" {
		if err := q.SetPassword(ctx, store.SetPasswordParams{ID: taker.ID, PasswordHash: giver.PasswordHash}); err != nil {
			return err
		}
	}
	return absorb(ctx, q, actor, giver, taker)
}

// claim takes an account that a roster created out of its courses' hands. Its owner has not heard of those courses by
// a link of theirs, and so has accepted none.
func claim(ctx context.Context, q *store.Queries, user uuid.UUID) error {
	if _, err := q.LockRosterAccount(ctx, user); store.IsNotFound(err) {
		return nil
	} else if err != nil {
		return err
	}
	if err := q.ForgetAcceptances(ctx, user); err != nil {
		return err
	}
	return q.ClaimRosterAccount(ctx, user)
}

func absorb(ctx context.Context, q *store.Queries, actor access.Actor, giver, taker store.User) error {
	if err := endAccess(ctx, q, giver.ID); err != nil {
		return err
	}
	if err := q.MergeAccounts(ctx, store.MergeAccountsParams{Giver: giver.ID, Taker: taker.ID}); err != nil {
		return err
	}
	return record(ctx, q, actor, taker, "user_merged", fmt.Sprintf("Merged the account %s into %s", giver.Username, taker.Username))
}
