package accounts

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
)

// Check refuses a username, name or e-mail address that no account may have.
func (n NewUser) Check() error {
	return cmp.Or(checkName(n.Name), checkEmail(n.Email), checkUsername(n.Username))
}

// CreateForRoster adds a student without a password, in the transaction of a course's import.
func (s *Service) CreateForRoster(ctx context.Context, tx *store.Queries, course uuid.UUID, input NewUser) (uuid.UUID, error) {
	input.Role, input.Password = access.Student, ""
	row, err := input.prepare(ctx, false)
	if err != nil {
		return uuid.Nil, err
	}
	if _, err := insertUser(ctx, tx, row); err != nil {
		return uuid.Nil, err
	}
	return row.ID, tx.AddRosterAccount(ctx, store.AddRosterAccountParams{UserID: row.ID, CourseID: course})
}

// LinkForRoster makes a link on which a student chooses a password, for a caller who has checked that the actor teaches
// the course. It makes none unless the account is unclaimed and has only ever been a student of the course whose
// roster created it. An administrator, who can reset any password, needs only the first.
func (s *Service) LinkForRoster(ctx context.Context, tx *store.Queries, actor access.Actor, course, user uuid.UUID) (link Link, made bool, err error) {
	secret := newSecret()
	noted, err := tx.NoteRosterLink(ctx, store.NoteRosterLinkParams{
		UserID: user, CourseID: course, LinkHash: hashSecret(secret), ByAdmin: actor.Is(access.Admin),
	})
	if err != nil || noted == 0 {
		return Link{}, false, err
	}
	link = Link{Path: "/welcome/" + secret, ExpiresAt: time.Now().Add(linkLifetime)}
	return link, true, tx.CreateLink(ctx, store.CreateLinkParams{SecretHash: hashSecret(secret), UserID: &user, ExpiresAt: link.ExpiresAt})
}
