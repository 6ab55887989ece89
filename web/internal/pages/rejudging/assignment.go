package rejudging

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/assignment/handin"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

const assignmentRoute = handin.Route + "/rejudges"

// siblingsPath is where the rejudges of a problem are listed and started: those of an assignment, or of practice.
func siblingsPath(target submissions.Target, slug string) string {
	return handin.Path(target, slug) + "/rejudges"
}

func (h handlers) showAssignment(c echo.Context, form ui.Form) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	target, slug := handin.Params(c)
	page, err := h.app.Rejudges.ListAssignment(ctx, actor, target, slug, site.PageRequest(c))
	if err != nil {
		return err
	}
	entry, err := h.app.Submissions.Entry(ctx, actor, target, slug)
	if err != nil {
		return err
	}
	paging := site.Paging(c, siblingsPath(target, slug), page.Next)
	return site.Render(c, "Rejudge: "+entry.Problem.Title, ui.Wide, assignmentPage(entry, form, page.Items, paging))
}

func (h handlers) startAssignment(c echo.Context) error {
	target, slug := handin.Params(c)
	rejudge, err := h.app.Rejudges.StartAssignment(c.Request().Context(), site.Actor(c), target, slug, c.FormValue("reason"))
	if err != nil {
		return site.Refuse(c, err, h.showAssignment)
	}
	return site.Redirect(c, rejudgePath(rejudge.ID), "")
}
