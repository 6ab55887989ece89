package catalog

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"time"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Definition is a problem as staff see it, with its solutions and programs.
type Definition struct {
	Version
	Owner               string // a username; empty if it is built in
	CopiedFrom          string // a slug
	Tests, VisibleTests int
	Unfit               []UnfitTest // only for those who may edit it
	Recomputed          int         // set by EditProblem: tests whose expected output it changed
}

// GetDefinition returns the latest definition to those who may edit it, and the published one to other staff.
func (s *Service) GetDefinition(ctx context.Context, actor access.Actor, slug string) (Definition, error) {
	version, err := s.Taught(ctx, actor, access.Read, slug)
	if err != nil {
		return Definition{}, err
	}
	return s.describe(ctx, version)
}

func (s *Service) currentDefinition(ctx context.Context, actor access.Actor, slug string) (Definition, error) {
	version, err := s.Current(ctx, actor, slug)
	if err != nil {
		return Definition{}, err
	}
	return s.describe(ctx, version)
}

func (s *Service) describe(ctx context.Context, version Version) (Definition, error) {
	origins, originsErr := s.store.GetProblemOrigins(ctx, version.ProblemID)
	counts, err := s.store.CountTests(ctx, store.CountTestsParams{ProblemID: version.ProblemID, Version: version.Number})
	definition := Definition{Version: version, Owner: origins.Owner, CopiedFrom: origins.CopiedFrom, Tests: counts.Total, VisibleTests: counts.Visible}
	if err = cmp.Or(originsErr, err); err == nil && version.Standing.Editable {
		definition.Unfit, err = s.store.ListUnfitTests(ctx, version.ProblemID)
	}
	return definition, err
}

func definitionIn(row store.ProblemVersion) (problem problems.Problem, err error) {
	if err := json.Unmarshal(row.Definition, &problem); err != nil {
		return problem, fmt.Errorf("read version %d of problem %s: %w", row.Version, row.ProblemID, err)
	}
	return problem, nil
}

// ListDrafts returns, by slug, the problems that the actor may edit and whose latest version is not published.
func (s *Service) ListDrafts(ctx context.Context, actor access.Actor, page paging.Request) (none paging.Page[Definition], err error) {
	after, pageErr := page.Key()
	if err := cmp.Or(actor.Require(access.Instructor, access.Read), pageErr); err != nil {
		return none, err
	}
	rows, err := s.store.ListDrafts(ctx, store.ListDraftsParams{After: after, Reader: actor.Reader(), RowLimit: page.Rows()})
	if err != nil {
		return none, err
	}
	items := make([]Definition, len(rows))
	for i, row := range rows {
		version, err := s.VersionFor(ctx, actor, row.ID, row.Slug, row.LatestVersion)
		if err != nil {
			return none, err
		}
		if version.Exam != nil {
			version.Problem = version.Outline()
		}
		if items[i], err = s.describe(ctx, version); err != nil {
			return none, err
		}
	}
	return paging.Cut(page, items, func(d Definition) string { return d.Slug }), nil
}

// VersionNote says who made a version and why.
type VersionNote struct {
	Number    int
	Note      string
	Author    string // a username; empty for a release of Gavel
	CreatedAt time.Time
	Published bool // it is the one that students get
}

// ListVersions returns a problem's versions, newest first.
func (s *Service) ListVersions(ctx context.Context, actor access.Actor, slug string, page paging.Request) (none paging.Page[VersionNote], err error) {
	key, pageErr := page.Key()
	if err := cmp.Or(actor.Require(access.Instructor, access.Read), pageErr); err != nil {
		return none, err
	}
	before, err := strconv.ParseInt(cmp.Or(key, strconv.Itoa(math.MaxInt32)), 10, 32)
	if err != nil {
		return none, fault.Field("cursor", "cursor is not one that this list gave out")
	}
	version, err := s.Taught(ctx, actor, access.Read, slug)
	if err != nil {
		return none, err
	}
	rows, err := s.store.ListProblemVersions(ctx, store.ListProblemVersionsParams{
		ProblemID: version.ProblemID, Before: min(int(before), version.Number+1), RowLimit: page.Rows(),
		InstructorIds: version.Standing.supplements.instructors(),
	})
	notes := paging.Map(rows, func(r store.ListProblemVersionsRow) VersionNote {
		return VersionNote{Number: r.Version, Note: r.Note, Author: r.Author, CreatedAt: r.CreatedAt, Published: r.Version == version.Standing.Published}
	})
	return paging.Cut(page, notes, func(n VersionNote) string { return strconv.Itoa(n.Number) }), err
}
