package assignment

import (
	"time"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/assignments"
	"gavel/web/internal/pages/courseui"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showExtensions(c echo.Context, form ui.Form) error {
	v, students, err := h.app.Assignments.Students(c.Request().Context(), site.Actor(c), c.Param("slug"), c.Param("assignment"))
	if err != nil {
		return err
	}
	return site.Render(c, "Extensions: "+v.Title, ui.Medium, extensionsPage(v, students, form))
}

func (h handlers) extend(c echo.Context) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	v, err := h.app.Assignments.Get(ctx, actor, c.Param("slug"), c.Param("assignment"))
	if err != nil {
		return err
	}
	typed := typedForm{Values: c.Request().PostForm, zone: v.Course.Zone}
	extension := assignments.Extension{Usernames: typed.Values["users"], DueAt: typed.time("due_at", time.Time{}), Reason: typed.Get("reason")}
	var extended []assignments.Student
	if err = typed.err(); err == nil {
		extended, err = h.app.Assignments.Extend(ctx, actor, v.Course.Slug, v.Slug, extension)
	}
	if err != nil {
		return site.Refuse(c, err, h.showExtensions)
	}
	return site.Redirect(c, pathOf(v)+"/extensions", "Extended for "+ui.Count(len(extended), "student")+".")
}

func (h handlers) removeExtension(c echo.Context) error {
	course, slug := c.Param("slug"), c.Param("assignment")
	if err := h.app.Assignments.RemoveExtension(c.Request().Context(), site.Actor(c), course, slug, c.FormValue("user")); err != nil {
		return err
	}
	return site.Redirect(c, courseui.AssignmentPath(course, slug)+"/extensions", "The extension is removed.")
}
