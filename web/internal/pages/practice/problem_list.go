package practice

import (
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
