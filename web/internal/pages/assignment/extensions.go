package assignment

import (
	"maps"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/assignments"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/affected"
	"gavel/web/internal/pages/courseui"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func extensionsPath(v assignments.View) string { return pathOf(v) + "/extensions" }

func (h handlers) showExtensions(c echo.Context, form ui.Form) error {
	v, students, err := h.app.Assignments.Students(c.Request().Context(), site.Actor(c), c.Param("slug"), c.Param("assignment"))
	if err != nil {
		return err
	}
	return site.Render(c, "Extensions: "+v.Title, ui.Medium, extensionsPage(v, students, form, affected.Confirmation(c, "Save with these changes")))
}

func extensionField(student assignments.Student) string { return "extension " + student.Username }

// extensionValues is what the page shows of the students' extensions.
func extensionValues(v assignments.View, students ...assignments.Student) url.Values {
	values := zoneValues(v)
	for _, student := range students {
		if student.DueAt != nil {
			due := student.DueAt.In(v.Course.Zone).Format("2 Jan 2006 15:04 MST")
			values.Set(extensionField(student), strings.TrimSuffix(due+", "+student.Reason, ", "))
		}
	}
	return values
}

// guard stops a form if the extension of one of its students has changed since it was opened. The others' may.
func guard(c echo.Context, v assignments.View) assignments.Guard {
	return assignments.Guard{Review: affected.Review(c), Stored: func(chosen []assignments.Student) error {
		names := map[string]string{zoneField: labels()[zoneField]}
		for _, student := range chosen {
			names[extensionField(student)] = "The extension of " + studentOption(student).Label
		}
		posted := c.Request().PostForm
		opened, _ := url.ParseQuery(posted.Get(ui.OpenedField)) // a mangled record makes its fields look changed
		maps.DeleteFunc(opened, func(field string, _ []string) bool { return field != "" && names[field] == "" })
		posted.Set(ui.OpenedField, opened.Encode())
		return site.RefuseIfStale(c, extensionValues(v, chosen...), names)
	}}
}

func (h handlers) extend(c echo.Context) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	v, err := h.app.Assignments.Get(ctx, actor, c.Param("slug"), c.Param("assignment"))
	if err != nil {
		return err
	}
	typed := typedForm{Values: c.Request().PostForm, zone: v.Course.Zone}
	extension := assignments.Extension{
		Usernames: typed.Values["users"], DueAt: typed.time("due_at", time.Time{}), Reason: typed.Get("reason"), Guard: guard(c, v),
	}
	var extended []assignments.Student
	if err = typed.err(); err == nil {
		extended, err = h.app.Assignments.Extend(ctx, actor, v.Course.Slug, v.Slug, extension)
	}
	if err != nil {
		return site.Refuse(c, summed(err), h.showExtensions)
	}
	return site.Redirect(c, extensionsPath(v), "Extended for "+ui.Count(len(extended), "student")+".")
}

func (h handlers) removeExtension(c echo.Context) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	v, err := h.app.Assignments.Get(ctx, actor, c.Param("slug"), c.Param("assignment"))
	if err != nil {
		return err
	}
	switch err := h.app.Assignments.RemoveExtension(ctx, actor, v.Course.Slug, v.Slug, c.FormValue("user"), guard(c, v)); {
	case affected.IsHeld(c):
		return askToConfirm(c, err, v, "Remove the extension", extensionsPath(v))
	case err != nil && fault.From(err).Code == fault.Conflict:
		return site.Refuse(c, fault.New(fault.Conflict, "nothing was removed, because this extension was changed after you opened the page: it stands below as it is now"), h.showExtensions)
	case err != nil:
		return err
	}
	return site.Redirect(c, extensionsPath(v), "The extension is removed.")
}

func (h handlers) release(c echo.Context) error {
	released, notice := c.FormValue("released") == "yes", "The answers are withheld until the exam has closed for everybody."
	if released {
		notice = "The answers are released to those for whom the exam has closed."
	}
	course, slug := c.Param("slug"), c.Param("assignment")
	if err := h.app.Assignments.SetReleased(c.Request().Context(), site.Actor(c), course, slug, released); err != nil {
		return err
	}
	return site.Redirect(c, courseui.AssignmentPath(course, slug), notice)
}
