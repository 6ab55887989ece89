package courses

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/spreadsheet"
)

// SignInLink is where a new student chooses a password. Only its hash is kept, so it is given out once.
type SignInLink struct {
	Member
	accounts.Link
}

// LinkRequest says whom to make links for. The zero value is everyone who has no working link, so that links for late
// arrivals spoil none that were handed out.
type LinkRequest struct {
	Username string // only this member, whose earlier link stops working
	Renew    bool   // also those whose links still work
}

// MakeLinks makes sign-in links for accounts that a roster created and nobody has claimed. Each opens this course alone.
func (s *Service) MakeLinks(ctx context.Context, actor access.Actor, slug string, request LinkRequest) (links []SignInLink, err error) {
	if err := actor.Require(access.Student, access.Manage); err != nil {
		return nil, err
	}
	err = s.teach(ctx, actor, slug, func(q *store.Queries, course enrolment.Course) error {
		if err := q.LockRosters(ctx); err != nil { // another course's link may be moving a member meanwhile
			return err
		}
		members, err := request.members(ctx, q, course)
		if err != nil {
			return err
		}
		for _, member := range members {
			link, made, err := s.accounts.LinkForRoster(ctx, q, course.ID, member.UserID)
			if err != nil {
				return err
			}
			if made {
				links = append(links, SignInLink{member, link})
			}
		}
		if len(links) == 0 {
			return nil
		}
		var only uuid.UUID
		if len(links) == 1 {
			only = links[0].UserID
		}
		return record(ctx, q, actor, course.ID, only, "sign_in_links_made", fmt.Sprintf("Made sign-in links for %s: %d", slug, len(links)))
	})
	return links, err
}

func (r LinkRequest) members(ctx context.Context, q *store.Queries, course enrolment.Course) (chosen []Member, err error) {
	if r.Username != "" {
		member, err := findMember(ctx, q, course, r.Username)
		if err == nil && !member.Linkable {
			err = fault.New(fault.Forbidden,
				"the account %s is in use, is disabled or was not made by a roster: only an administrator can reset its password", member.Username)
		}
		return []Member{member}, err
	}
	members, err := loadMembers(ctx, q, course, "")
	for _, member := range members {
		if member.Linkable && (r.Renew || member.SignIn == NeedsLink) {
			chosen = append(chosen, member)
		}
	}
	return chosen, err
}

// LinksCSV writes links for a mail merge. Site is the site's address without a final slash.
func LinksCSV(site string, links []SignInLink) []byte {
	rows := [][]string{{"username", "name", "email", "link", "expires_at"}}
	for _, link := range links {
		rows = append(rows, []string{link.Username, link.Name, link.Email, site + link.Path, link.ExpiresAt.UTC().Format(time.RFC3339)})
	}
	return append([]byte(spreadsheet.ByteOrderMark), spreadsheet.CSV(rows)...)
}
