package rejudging

import (
	"time"

	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/web/internal/app/rejudges"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// briefWait lets a single submission's rejudge arrive with its preview.
const briefWait = 2 * time.Second

func (h handlers) showProblem(c echo.Context, form ui.Form) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	page, err := h.app.Rejudges.List(ctx, actor, c.Param("slug"), site.PageRequest(c))
	if err != nil {
		return err
	}
	version, err := h.app.Catalog.Current(ctx, actor, c.Param("slug"))
	if err != nil {
		return err
	}
	paging := site.Paging(c, listPath(version.Slug), page.Next)
	return site.Render(c, "Rejudge: "+version.Title, ui.Wide, problemPage(actor, version, form, page.Items, paging))
}

func (h handlers) startProblem(c echo.Context) error {
	verdict := judge.Verdict(c.FormValue("verdict"))
	rejudge, err := h.app.Rejudges.StartProblem(c.Request().Context(), site.Actor(c), c.Param("slug"), verdict, c.FormValue("reason"))
	if err != nil {
		return site.Refuse(c, err, h.showProblem)
	}
	return site.Redirect(c, rejudgePath(rejudge.ID), "")
}

func (h handlers) showSubmission(c echo.Context, form ui.Form) error {
	id, err := site.ID(c, "submission")
	if err != nil {
		return err
	}
	submission, err := h.app.Submissions.FindToRejudge(c.Request().Context(), site.Actor(c), id)
	if err != nil {
		return err
	}
	return site.Render(c, "Rejudge a submission", ui.Medium, submissionPage(submission, form))
}

func (h handlers) startSubmission(c echo.Context) error {
	id, err := site.ID(c, "submission")
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	var rejudge rejudges.Rejudge
	if rejudge, err = h.app.Rejudges.StartSubmission(ctx, site.Actor(c), id, c.FormValue("reason")); err != nil {
		return site.Refuse(c, err, h.showSubmission)
	}
	if rejudge, err = h.app.Rejudges.Await(ctx, rejudge, briefWait); err != nil {
		return err
	}
	return site.Redirect(c, rejudgePath(rejudge.ID), "")
}
