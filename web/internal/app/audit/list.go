package audit

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Service reads the log.
type Service struct{ store *store.Store }

// New returns the service.
func New(db *store.Store) *Service { return &Service{store: db} }

// Entry is a change as it is read. Actor is empty for the gavel command and for a release.
type Entry struct {
	ID                  int64
	At                  time.Time
	Area                Area
	Action, Summary     string
	Actor, User         string // usernames
	Problem             string // its slug
	Submission, Rejudge *uuid.UUID
}

// Filter narrows the log. An empty field selects all.
type Filter struct {
	Area                 Area
	Actor, User, Problem string
}

// AreasOf returns the areas whose entries the actor may read.
func AreasOf(actor access.Actor) []Area {
	if actor.Is(access.Admin) {
		return []Area{Problems, Results, Accounts}
	}
	return []Area{Problems, Results}
}

// List returns entries, newest first. An instructor gets those of their own courses and rejudges,
// of the submissions that they may see, and of the problems that they may read as staff.
func (s *Service) List(ctx context.Context, actor access.Actor, filter Filter, page paging.Request) (paging.Page[Entry], error) {
	before, pageErr := page.Before()
	if err := cmp.Or(actor.Require(access.Instructor, access.Read), pageErr, filter.check(actor)); err != nil {
		return paging.Page[Entry]{}, err
	}
	rows, err := s.store.ListAuditEntries(ctx, store.ListAuditEntriesParams{
		Before: before, RowLimit: page.Rows(), Area: string(filter.Area),
		SeesAll: actor.Is(access.Admin), Reader: actor.ID,
		Actor: strings.TrimSpace(filter.Actor), Username: strings.TrimSpace(filter.User), Slug: strings.TrimSpace(filter.Problem),
	})
	entries := paging.Map(rows, func(r store.ListAuditEntriesRow) Entry {
		return Entry{
			ID: r.ID, At: r.CreatedAt, Area: Area(r.Area), Action: r.Action, Summary: r.Summary,
			Actor: r.Actor, User: r.Username, Problem: r.Slug, Submission: r.SubmissionID, Rejudge: r.RejudgeID,
		}
	})
	return paging.Cut(page, entries, func(e Entry) string { return strconv.FormatInt(e.ID, 10) }), err
}

func (f Filter) check(actor access.Actor) error {
	const maxLength = 200
	if f.Area == Accounts {
		if err := actor.Require(access.Admin, access.Read); err != nil {
			return err
		}
	}
	if f.Area != "" && !slices.Contains(AreasOf(actor), f.Area) {
		return fault.Field("area", "area %q is not one of %s", string(f.Area), AreasOf(actor))
	}
	return cmp.Or(
		fault.CheckLine("actor", f.Actor, maxLength), fault.CheckLine("user", f.User, maxLength), fault.CheckLine("problem", f.Problem, maxLength))
}
