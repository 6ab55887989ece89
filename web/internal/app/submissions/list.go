package submissions

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Filter narrows a list of submissions. An empty field selects all.
type Filter struct {
	Problem string
	User    string
	Verdict judge.Verdict

	Course, Assignment string // slugs
}

// List returns the Readable submissions, newest first.
// A user or problem that does not exist, or is not the actor's to see, has none.
func (s *Service) List(ctx context.Context, actor access.Actor, filter Filter, page paging.Request) (paging.Page[Summary], error) {
	var none paging.Page[Summary]
	before, pageErr := page.ID()
	if err := cmp.Or(actor.Require(access.Student, access.Read), pageErr, filter.check()); err != nil {
		return none, err
	}
	query, err := s.listable(ctx, actor)
	exams, examsErr := s.catalog.Exams(ctx, actor)
	if err := cmp.Or(err, examsErr); err != nil {
		return none, err
	}
	query.Course, query.Assignment, query.Unmarked = filter.Course, filter.Assignment, slices.Collect(maps.Keys(exams))
	query.Verdict, query.Before, query.Limit = string(filter.Verdict), before, page.Rows()
	if filter.Problem != "" {
		problem, err := s.store.GetProblem(ctx, filter.Problem)
		if err != nil {
			return none, unlessNotFound(err)
		}
		query.ProblemID = problem.ID
	}
	if username := strings.TrimSpace(filter.User); username != "" {
		user, err := s.store.GetUser(ctx, username)
		if err != nil || query.UserID != uuid.Nil && query.UserID != user.ID {
			return none, unlessNotFound(err)
		}
		query.UserID = user.ID
	}
	rows, err := s.store.ListSubmissions(ctx, query)
	items := paging.Map(rows, func(row store.SubmissionSummary) Summary { return summaryIn(exams[row.ProblemID], row) })
	return paging.Cut(page, items, func(s Summary) string { return s.ID.String() }), err
}

// listable is Readable, narrowed to the index of a student's own where the rule can give no more.
func (s *Service) listable(ctx context.Context, actor access.Actor) (store.SubmissionFilter, error) {
	query := Readable(actor)
	staff, err := s.catalog.IsStaff(ctx, actor)
	if !staff {
		query.UserID = actor.ID
	}
	return query, err
}

func (f Filter) check() error {
	const maxLength = 200
	if f.Verdict != "" && !slices.Contains(judge.Verdicts(), f.Verdict) {
		return fault.Field("verdict", "verdict %q is not one of %s", string(f.Verdict), judge.Verdicts())
	}
	return cmp.Or(fault.CheckLine("problem", f.Problem, maxLength), fault.CheckLine("user", f.User, maxLength),
		fault.CheckLine("course", f.Course, maxLength), fault.CheckLine("assignment", f.Assignment, maxLength))
}

func unlessNotFound(err error) error {
	if store.IsNotFound(err) {
		return nil
	}
	return err
}
