package authoring

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/problems"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showCopy(c echo.Context, form ui.Form) error {
	definition, err := h.definition(c)
	if err != nil {
		return err
	}
	if len(form.Values) == 0 {
		form.Values = url.Values{"title": {definition.Title + " (copy)"}}
	}
	return site.Render(c, "Copy: "+definition.Title, ui.Wide, copyPage(site.Actor(c), definition, form))
}

func (h handlers) copy(c echo.Context) error {
	title := c.FormValue("title")
	slug := cmp.Or(strings.TrimSpace(c.FormValue("slug")), problems.SlugFor(title))
	copied, err := h.catalog.CopyProblem(c.Request().Context(), site.Actor(c), c.Param("slug"), slug, title)
	if err != nil {
		return site.Refuse(c, err, h.showCopy)
	}
	return site.Redirect(c, path(copied.Slug, "edit"), "This copy is your draft, with "+ui.Count(copied.Tests, "test")+".")
}

func (h handlers) unpublish(c echo.Context) error {
	if _, err := h.catalog.Unpublish(c.Request().Context(), site.Actor(c), c.Param("slug")); err != nil {
		return err
	}
	return site.Redirect(c, path(c.Param("slug"), "publish"), "The problem is a draft again. Students keep their submissions.")
}

func (h handlers) discard(c echo.Context) error {
	if err := h.catalog.DiscardDraft(c.Request().Context(), site.Actor(c), c.Param("slug")); err != nil {
		return err
	}
	return site.Redirect(c, "/problems", "The draft is discarded.")
}
