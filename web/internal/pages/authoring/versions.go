package authoring

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showVersions(c echo.Context) error {
	definition, definitionErr := h.definition(c)
	page, err := h.catalog.ListVersions(c.Request().Context(), site.Actor(c), c.Param("slug"), site.PageRequest(c))
	if err := cmp.Or(definitionErr, err); err != nil {
		return err
	}
	paging := site.Paging(c, path(definition.Slug, "versions"), page.Next)
	return site.Render(c, "Versions: "+definition.Title, ui.Wide, versionsPage(site.Actor(c), definition, page.Items, paging))
}

func (h handlers) restore(c echo.Context) error {
	number, err := strconv.Atoi(c.Param("number"))
	if err != nil {
		return fault.New(fault.NotFound, "there is no such version")
	}
	restored, err := h.catalog.RestoreVersion(c.Request().Context(), site.Actor(c), c.Param("slug"), number)
	if err != nil {
		return err
	}
	message := fmt.Sprintf("Version %d is restored, with its %s.", number, ui.Count(restored.Tests, "test"))
	if restored.Number != restored.Standing.Published {
		message += " Students get it when you publish."
	}
	return site.Redirect(c, path(restored.Slug, "edit"), message)
}

func (h handlers) discardChanges(c echo.Context) error {
	draft, err := h.shown(c)
	if err == nil {
		_, err = h.catalog.DiscardChanges(c.Request().Context(), site.Actor(c), draft.Slug)
	}
	if err != nil {
		return site.Refuse(c, err, h.showPublish)
	}
	return site.Redirect(c, path(draft.Slug, "publish"), fmt.Sprintf("The draft is discarded. To get it back, restore version %d under Versions.", draft.Number))
}
