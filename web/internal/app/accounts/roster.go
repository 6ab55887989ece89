package accounts

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
)

// Check refuses a username, name or e-mail address that no account may have.
func (n NewUser) Check() error {
	return cmp.Or(checkName(n.Name), checkEmail(n.Email), checkUsername(n.Username))
}

// StandInUsername names a course's account for a student whose own username is another account's.
func StandInUsername(username, course string) string {
	mailbox, _, _ := strings.Cut(username, "@")
	return fmt.Sprintf("%.45s-%.45s", mailbox, course)
}

// CreateForRoster adds a student without a password, in a transaction that holds the lock on rosters. If the username
// is taken they get a stand-in, and later rosters and single sign-on find them by the one that was asked for.
func (s *Service) CreateForRoster(ctx context.Context, tx *store.Queries, course uuid.UUID, slug string, input NewUser) (User, error) {
	user, err := createUnclaimed(ctx, tx, course, slug, input)
	return userFrom(user), err
}

func createUnclaimed(ctx context.Context, q *store.Queries, course uuid.UUID, slug string, input NewUser) (store.User, error) {
	input.Role, input.Password = access.Student, ""
	row, err := input.prepare(ctx, false)
	if err != nil {
		return store.User{}, err
	}
	if row.Username, err = freeUsername(ctx, q, input.Username, slug); err != nil {
		return store.User{}, err
	}
	user, err := insertUser(ctx, q, row)
	if err == nil && user.Username != input.Username {
		err = q.AddAccountKeys(ctx, store.AddAccountKeysParams{UserID: user.ID, Keys: []string{input.Username}})
	}
	if err != nil {
		return user, err
	}
	return user, q.AddRosterAccount(ctx, store.AddRosterAccountParams{UserID: user.ID, CourseID: course})
}

func freeUsername(ctx context.Context, q *store.Queries, wanted, course string) (string, error) {
	username := wanted
	for tries := 1; ; tries++ {
		if _, err := q.GetUser(ctx, username); store.IsNotFound(err) {
			return username, nil
		} else if err != nil {
			return "", err
		}
		username = StandInUsername(wanted, course)
		if tries > 1 {
			username += fmt.Sprint("-", tries)
		}
	}
}

// LinkForRoster makes a link on which a member chooses a password, for a caller who has checked that the actor teaches
// the course. It makes none unless a roster created the account and nobody has claimed it.
func (s *Service) LinkForRoster(ctx context.Context, tx *store.Queries, course, user uuid.UUID) (link Link, made bool, err error) {
	if _, err := tx.LockRosterAccount(ctx, user); store.IsNotFound(err) {
		return Link{}, false, nil
	} else if err != nil {
		return Link{}, false, err
	}
	secret := newSecret()
	link = Link{Path: "/welcome/" + secret, ExpiresAt: time.Now().Add(linkLifetime)}
	return link, true, tx.CreateLink(ctx, store.CreateLinkParams{
		SecretHash: hashSecret(secret), UserID: &user, CourseID: &course, ExpiresAt: link.ExpiresAt,
	})
}

// keepToCourse leaves an unclaimed account only the course whose link is being used, since that course's instructors
// hold the link too. Each other place moves, with its own link, to an account that stands in until that is used.
func keepToCourse(ctx context.Context, q *store.Queries, user store.User, course uuid.UUID) (moved int, err error) {
	creator, err := q.LockRosterAccount(ctx, user.ID)
	if err != nil {
		return 0, err
	}
	places, err := q.ListPlaces(ctx, user.ID)
	if err != nil {
		return 0, err
	}
	for _, place := range places {
		member := place.CourseMember
		// Each account has only what its own course's roster said.
		profile := NewUser{Username: user.Username, Name: strings.TrimSpace(member.GivenName + " " + member.FamilyName), Email: member.Email}
		if member.CourseID != course {
			moved++
			err = setAside(ctx, q, user, place, profile)
		} else if course != creator {
			_, err = q.UpdateUser(ctx, store.UpdateUserParams{ID: user.ID, Name: &profile.Name, Email: &profile.Email})
		}
		if err != nil {
			return 0, err
		}
	}
	_, err = q.SetAccepted(ctx, store.SetAcceptedParams{CourseID: course, UserID: user.ID, Accepted: true})
	return moved, err
}

func setAside(ctx context.Context, q *store.Queries, user store.User, place store.ListPlacesRow, profile NewUser) error {
	course := place.CourseMember.CourseID
	standIn, err := createUnclaimed(ctx, q, course, place.Slug, profile)
	if err != nil {
		return err
	}
	if err := q.MoveCourseLink(ctx, store.MoveCourseLinkParams{CourseID: course, Giver: user.ID, Taker: standIn.ID}); err != nil {
		return err
	}
	if err := q.MovePlace(ctx, store.MovePlaceParams{CourseID: course, Giver: user.ID, Taker: standIn.ID}); err != nil {
		return err
	}
	return audit.Record(ctx, q, access.Actor{ID: user.ID}, audit.Change{
		Area: audit.Accounts, Action: "member_set_aside", User: standIn.ID, Course: course,
		Summary: fmt.Sprintf("Kept the place of %s in %s for its own sign-in link", user.Username, place.Slug),
	})
}
