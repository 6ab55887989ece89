package practice

import (
	"net/url"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

type problemListView struct {
	problems   []catalog.Problem
	paging     ui.Paging
	drafts     []catalog.Definition
	moreDrafts ui.Paging
	isStaff    bool
	progress   map[uuid.UUID]catalog.Progress   // for students
	statistics map[uuid.UUID]catalog.Statistics // for staff
}

func (h handlers) showProblems(c echo.Context) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	page, err := h.catalog.ListProblems(ctx, actor, site.PageRequest(c))
	if err != nil {
		return err
	}
	view := problemListView{
		problems: page.Items, paging: site.Paging(c, "/problems", page.Next), isStaff: actor.Is(access.Instructor),
	}
	if view.isStaff {
		if err := h.listDrafts(c, &view); err != nil {
			return err
		}
		ids := paging.Map(page.Items, func(p catalog.Problem) uuid.UUID { return p.ProblemID })
		view.statistics, err = h.catalog.Statistics(ctx, actor, ids...)
	} else {
		view.progress, err = h.catalog.OwnProgress(ctx, actor)
	}
	if err != nil {
		return err
	}
	return site.Render(c, "Problems", ui.Wide, problemListPage(view))
}

// listDrafts pages by a cursor of its own, since the drafts stand above the published problems.
func (h handlers) listDrafts(c echo.Context, view *problemListView) error {
	request := site.PageRequest(c)
	request.Cursor = c.QueryParam("drafts")
	page, err := h.catalog.ListDrafts(c.Request().Context(), site.Actor(c), request)
	view.drafts = page.Items
	if request.Cursor != "" {
		view.moreDrafts.First = "/problems"
	}
	if page.Next != "" {
		view.moreDrafts.Next = site.WithQuery("/problems", url.Values{"drafts": {page.Next}})
	}
	return err
}
