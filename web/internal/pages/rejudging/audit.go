package rejudging

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

type auditView struct {
	entries         []audit.Entry
	areas, problems []ui.Option
	form            ui.Form
	paging          ui.Paging
}

func (h handlers) showAudit(c echo.Context, form ui.Form) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	filter := audit.Filter{
		Area: audit.Area(c.QueryParam("area")), Actor: c.QueryParam("actor"), User: c.QueryParam("user"), Problem: c.QueryParam("problem"),
	}
	page, err := h.app.Audit.List(ctx, actor, filter, site.PageRequest(c))
	if err != nil {
		return err
	}
	problems, err := h.app.Catalog.ListProblems(ctx, actor, paging.Request{Limit: paging.MaxLimit})
	if err != nil {
		return err
	}
	view := auditView{
		entries: page.Items, form: form, paging: site.Paging(c, "/audit", page.Next),
		areas: append([]ui.Option{{Label: "Everything"}}, ui.Options(audit.AreasOf(actor)...)...), problems: []ui.Option{{Label: "All problems"}},
	}
	for _, problem := range problems.Items {
		view.problems = append(view.problems, ui.Option{Value: problem.Slug, Label: problem.Title})
	}
	return site.Render(c, "Audit log", ui.Wide, auditPage(view))
}
