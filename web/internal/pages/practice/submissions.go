package practice

import (
	"cmp"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/coding"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showResult(c echo.Context) error {
	id, err := site.ID(c, "submission")
	if err != nil {
		return err
	}
	actor := site.Actor(c)
	submission, err := h.submissions.Get(c.Request().Context(), actor, id)
	if err != nil {
		return err
	}
	if submission.Kind == submissions.KindCode {
		return coding.ShowResult(c, submission)
	}
	title := ui.Capitalize(cmp.Or(string(submission.Verdict), "handed in")) + ": " + submission.ProblemTitle
	isOwn := submission.Username == actor.Username
	// The next sheet is for the same assignment while that is open. One that is gone or closed leaves the usual button.
	drawsAgain := false
	if isOwn && submission.Assignment != "" {
		entry, err := h.submissions.Entry(c.Request().Context(), actor, submission.Target(), submission.Problem)
		drawsAgain = err == nil && (entry.IsTrial() || entry.Policy.IsOpen(time.Now()))
	}
	return site.Render(c, title, ui.Medium, resultPage(submission, isOwn, actor.Is(access.Instructor), drawsAgain))
}

// historyRefreshSeconds leaves time to set a filter between two loads.
const historyRefreshSeconds = 10

type historyView struct {
	submissions    []submissions.Summary
	paging         ui.Paging
	form           ui.Form
	problems       []ui.Option
	stalls         []string
	isStaff        bool
	mayRetry       bool
	isFiltered     bool
	hasJudgeErrors bool // that this list is not already narrowed to
}

func (h handlers) showHistory(c echo.Context, form ui.Form) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	filter := submissions.Filter{
		Problem: c.QueryParam("problem"), User: c.QueryParam("user"), Verdict: judge.Verdict(c.QueryParam("verdict")),
		Course: c.QueryParam("course"), Assignment: c.QueryParam("assignment"),
	}
	page, err := h.submissions.List(ctx, actor, filter, site.PageRequest(c))
	if err != nil {
		return err
	}
	problems, err := h.catalog.ListProblems(ctx, actor, paging.Request{Limit: paging.MaxLimit})
	if err != nil {
		return err
	}
	isStaff, err := h.catalog.IsStaff(ctx, actor)
	if err != nil {
		return err
	}
	view := historyView{
		submissions: page.Items, paging: site.Paging(c, "/submissions", page.Next), form: form,
		problems: []ui.Option{{Label: "All problems"}},
		isStaff:  isStaff, mayRetry: actor.Is(access.Instructor), isFiltered: filter != submissions.Filter{},
	}
	if view.stalls, err = h.submissions.Stalls(ctx, actor); err != nil {
		return err
	}
	for _, problem := range problems.Items {
		view.problems = append(view.problems, ui.Option{Value: problem.Slug, Label: problem.Title})
	}
	if view.mayRetry && filter.Verdict != judge.JudgeError {
		failed, err := h.submissions.List(ctx, actor, submissions.Filter{Verdict: judge.JudgeError}, paging.Request{Limit: 1})
		if err != nil {
			return err
		}
		view.hasJudgeErrors = len(failed.Items) > 0
	}
	if slices.ContainsFunc(page.Items, func(s submissions.Summary) bool { return s.Status != submissions.Done }) {
		site.KeepCurrent(c, historyRefreshSeconds)
	}
	return site.Render(c, "Submissions", ui.Wide, historyPage(view))
}
