package grades

import (
	"math"
	"net/url"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showReport(c echo.Context) error {
	book, err := h.use.Report(c.Request().Context(), site.Actor(c), c.Param("slug"), c.Param("username"))
	if err != nil {
		return err
	}
	return site.Render(c, "Grades of "+book.Rows[0].Label(), ui.Wide, reportPage(book))
}

func (h handlers) showGrade(c echo.Context, form ui.Form) error {
	detail, err := h.use.Detail(c.Request().Context(), site.Actor(c), c.Param("slug"), c.Param("username"), c.Param("assignment"))
	if err != nil {
		return err
	}
	if form.Message == "" {
		form = site.Opened(overrideValues(detail.Grade.Override))
	}
	return site.Render(c, detail.Grade.Assignment.Title+" · "+detail.Student.Label(), ui.Wide, gradePage(detail, form))
}

func (h handlers) setOverride(c echo.Context) error {
	points, err := ui.ParseNumber(c.FormValue("points"))
	if err != nil {
		points = math.NaN() // for the use case to refuse, once it knows that the actor may be here
	}
	input := gradebook.NewOverride{Points: points, Reason: c.FormValue("reason"), Guard: refuseStale(c)}
	detail, err := h.use.SetOverride(c.Request().Context(), site.Actor(c), c.Param("slug"), c.Param("username"), c.Param("assignment"), input)
	if err != nil {
		return h.refuseOverride(c, err)
	}
	return site.Redirect(c, detailPath(detail), "The grade is now "+detail.Grade.Points.String()+".")
}

func (h handlers) removeOverride(c echo.Context) error {
	detail, err := h.use.RemoveOverride(c.Request().Context(), site.Actor(c), c.Param("slug"), c.Param("username"), c.Param("assignment"), refuseStale(c))
	if err != nil {
		return h.refuseOverride(c, err)
	}
	return site.Redirect(c, detailPath(detail), "The override is removed, and the grade is "+detail.Grade.Points.String()+" again.")
}

func (h handlers) refuseOverride(c echo.Context, err error) error {
	if fault.From(err).Code == fault.Forbidden {
		return err // a student has no form to be shown again
	}
	return site.Refuse(c, err, h.showGrade)
}

func overrideValues(override *gradebook.Override) url.Values {
	if override == nil {
		return url.Values{}
	}
	return url.Values{"points": {override.Points.String()}, "reason": {override.Reason}}
}

func refuseStale(c echo.Context) gradebook.OverrideGuard {
	return func(stored *gradebook.Override) error { return site.RefuseIfStale(c, overrideValues(stored), nil) }
}

func detailPath(d gradebook.Detail) string {
	return gradePath(d.Course.Slug, d.Student.Username, d.Grade.Assignment.Slug)
}
