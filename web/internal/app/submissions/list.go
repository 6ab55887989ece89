package submissions

import (
	"cmp"
	"context"
	"slices"
	"strings"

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
}

// List returns submissions, newest first: a student's own, or everybody's to an
// instructor. A user or problem that does not exist, or is not the actor's to see, has none.
func (s *Service) List(ctx context.Context, actor access.Actor, filter Filter, page paging.Request) (paging.Page[Summary], error) {
	var none paging.Page[Summary]
	before, pageErr := page.ID()
	if err := cmp.Or(actor.Require(access.Student, access.Read), pageErr, filter.check()); err != nil {
		return none, err
	}
	query := readable(actor)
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
		if err != nil || user.ID != actor.ID && !actor.Is(access.Instructor) {
			return none, unlessNotFound(err)
		}
		query.UserID = user.ID
	}
	rows, err := s.store.ListSubmissions(ctx, query)
	return paging.Cut(page, paging.Map(rows, summaryFrom), func(s Summary) string { return s.ID.String() }), err
}

func (f Filter) check() error {
	const maxLength = 200
	if f.Verdict != "" && !slices.Contains(judge.Verdicts(), f.Verdict) {
		return fault.Field("verdict", "verdict %q is not one of %s", string(f.Verdict), judge.Verdicts())
	}
	return cmp.Or(fault.CheckLine("problem", f.Problem, maxLength), fault.CheckLine("user", f.User, maxLength))
}

func unlessNotFound(err error) error {
	if store.IsNotFound(err) {
		return nil
	}
	return err
}
