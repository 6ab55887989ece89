package accounts

import (
	"cmp"
	"context"
	"slices"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/fault"
)

// Welcome is what a one-time link opens.
type Welcome struct {
	Username string
	// Person is whom the link is for: the name on its course's roster, or else the username.
	Person string
	// The course whose staff made the link. Both are empty for an administrator's link.
	CourseSlug, CourseTitle string
}

// LinkUse is what came of choosing a password on a link.
type LinkUse struct {
	Session
	// Waiting counts the user's other courses, which their own links open.
	Waiting int
}

// OpenLink returns what a link is for, without using it up: mail scanners open links too.
func (s *Service) OpenLink(ctx context.Context, secret string) (Welcome, error) {
	link, err := findLink(ctx, s.store.Queries, secret)
	return Welcome{
		Username: link.User.Username, Person: cmp.Or(link.RosterName, link.User.Username), CourseSlug: link.CourseSlug, CourseTitle: link.CourseTitle,
	}, err
}

func findLink(ctx context.Context, q *store.Queries, secret string) (store.GetLinkRow, error) {
	link, err := q.GetLink(ctx, hashSecret(secret))
	if store.IsNotFound(err) {
		return link, errLink
	}
	return link, err
}

// takeLink uses a link up, and holds its account until the transaction ends.
func takeLink(ctx context.Context, q *store.Queries, secret string) (store.GetLinkRow, error) {
	// Another course's link may be moving this one to another account.
	if err := q.LockRosters(ctx); err != nil {
		return store.GetLinkRow{}, err
	}
	link, err := findLink(ctx, q, secret)
	if err != nil {
		return link, err
	}
	if link.User, err = q.LockUser(ctx, link.User.ID); err != nil {
		return link, err
	}
	used, err := q.UseLink(ctx, hashSecret(secret))
	if err == nil && used == 0 {
		return link, errLink
	}
	return link, err
}

// UseLink sets the password of the link's user and signs them in.
func (s *Service) UseLink(ctx context.Context, secret, password string) (use LinkUse, err error) {
	if _, err := s.OpenLink(ctx, secret); err != nil {
		return use, err
	}
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return use, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		link, err := takeLink(ctx, q, secret)
		if err != nil {
			return err
		}
		user := link.User
		if link.CourseID != nil {
			if use.Waiting, err = keepToCourse(ctx, q, user, *link.CourseID); err != nil {
				return err
			}
		}
		if err := replacePassword(ctx, q, user.ID, hash); err != nil {
			return err
		}
		if err := record(ctx, q, access.Actor{ID: user.ID}, user, "password_set", "Set the password with a link"); err != nil {
			return err
		}
		use.Session, err = startSession(ctx, q, user.ID)
		return err
	})
	return use, err
}

// JoinByLink gives the actor the place that a course's link stands for, in the account that they have already.
// Holding the link is the proof that the roster's row is theirs.
func (s *Service) JoinByLink(ctx context.Context, actor access.Actor, secret string) (welcome Welcome, err error) {
	if err := actor.Require(access.Student, access.Manage); err != nil {
		return welcome, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		link, err := takeLink(ctx, q, secret)
		if err != nil {
			return err
		}
		if link.CourseID == nil {
			return fault.New(fault.Conflict, "this link sets the password of %s, and belongs to no course", link.User.Username)
		}
		welcome = Welcome{Username: actor.Username, CourseSlug: link.CourseSlug, CourseTitle: link.CourseTitle}
		taker, err := q.LockUser(ctx, actor.ID)
		if err != nil {
			return err
		}
		if err := checkSamePerson(ctx, q, link.User, taker, link.CourseID); err != nil {
			return err
		}
		places, err := q.ListPlaces(ctx, link.User.ID)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(places, func(p store.ListPlacesRow) bool { return p.CourseMember.CourseID != *link.CourseID }) {
			err = q.MovePlace(ctx, store.MovePlaceParams{CourseID: *link.CourseID, Giver: link.User.ID, Taker: actor.ID})
		} else {
			err = absorb(ctx, q, actor, link.User, taker)
		}
		if err != nil {
			return err
		}
		if _, err := q.SetAccepted(ctx, store.SetAcceptedParams{CourseID: *link.CourseID, UserID: actor.ID, Accepted: true}); err != nil {
			return err
		}
		return audit.Record(ctx, q, actor, audit.Change{
			Area: audit.Accounts, Action: "member_joined", User: actor.ID, Course: *link.CourseID,
			Summary: "Joined " + link.CourseSlug + " by the sign-in link of " + link.User.Username,
		})
	})
	return welcome, err
}
