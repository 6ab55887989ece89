package practice

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/assignment/handin"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/pages/problemui"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showProblem(c echo.Context, form ui.Form) error {
	problem, err := h.catalog.GetProblem(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	kind, ok := kinds.ByHand(problem.Problem)
	if !ok {
		return site.Redirect(c, problemui.Path(problem.Slug), "")
	}
	sheets, err := h.submissions.Placement(c.Request().Context(), site.Actor(c), submissions.Target{}, problem.Slug, submissions.RandomSheet)
	if err != nil {
		return err
	}
	return site.Render(c, problem.Title, ui.Wide, problemPage(site.Actor(c), problem, kind, sheets, form))
}

func (h handlers) submitAnswer(c echo.Context) error {
	ctx := c.Request().Context()
	version, err := h.catalog.Current(ctx, site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	answer := submissions.Answer{Problem: version.Slug, Answer: catalog.Given{Text: c.FormValue("answer")}, IdempotencyKey: site.IdempotencyKey(c)}
	if kind, ok := kinds.ByHand(version.Problem); ok { // the use case refuses any other kind
		answer.Input = kind.ReadInput(c.Request().PostForm, version.Problem)
	}
	submission, err := h.submissions.SubmitAnswer(ctx, site.Actor(c), answer)
	if err != nil {
		return site.Refuse(c, err, h.showProblem)
	}
	return site.Redirect(c, ui.SubmissionPath(submission.ID), handin.Flash(submission))
}
