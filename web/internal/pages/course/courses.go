package course

import (
	_ "embed"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/pages/courseui"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// zoneList suggests time zones. Go cannot list its own, and any other name may be typed.
//
//go:embed zones.txt
var zoneList string

var zones = strings.Fields(zoneList)

func (h handlers) showList(c echo.Context, form ui.Form) error {
	page, err := h.courses.List(c.Request().Context(), site.Actor(c), site.PageRequest(c))
	if err != nil {
		return err
	}
	return site.Render(c, "Courses", ui.Wide, listPage(site.Actor(c), page.Items, site.Paging(c, "/courses", page.Next), form))
}

func (h handlers) create(c echo.Context) error {
	course, err := h.courses.Create(c.Request().Context(), site.Actor(c), courses.NewCourse{
		Slug: c.FormValue("slug"), Title: c.FormValue("title"), TimeZone: c.FormValue("time_zone"),
	})
	if err != nil {
		return site.Refuse(c, err, h.showList)
	}
	return site.Redirect(c, peoplePath(course.Slug), "The course is ready. Import a roster, or let students join by code.")
}

func (h handlers) showJoin(c echo.Context, form ui.Form) error {
	return site.Render(c, "Join a course", ui.Narrow, joinPage(form))
}

func (h handlers) join(c echo.Context) error {
	course, err := h.courses.Join(c.Request().Context(), site.Actor(c), c.RealIP(), c.FormValue("code"))
	if err != nil {
		return site.Refuse(c, err, h.showJoin)
	}
	return site.Redirect(c, courseui.Path(course.Slug), "You are in this course.")
}

func (h handlers) showSettings(c echo.Context, form ui.Form) error {
	course, err := h.courses.Get(c.Request().Context(), site.Actor(c), c.Param("slug"), enrolment.Instructor)
	if err != nil {
		return err
	}
	if form.Message == "" {
		form.Values = map[string][]string{"title": {course.Title}, "time_zone": {course.Zone.String()}}
	}
	return site.Render(c, "Settings: "+course.Title, ui.Wide, settingsPage(course, form))
}

func (h handlers) update(c echo.Context) error {
	course, err := h.courses.Update(c.Request().Context(), site.Actor(c), c.Param("slug"), courses.Change{
		Title: new(c.FormValue("title")), TimeZone: new(c.FormValue("time_zone")),
	})
	if err != nil {
		return site.Refuse(c, err, h.showSettings)
	}
	return site.Redirect(c, courseui.Path(course.Slug)+"/settings", "Saved.")
}

func (h handlers) setJoinCode(c echo.Context) error {
	set, message := h.courses.RenewJoinCode, "Students can join with the new code."
	if c.FormValue("off") != "" {
		set, message = h.courses.RemoveJoinCode, "Joining by code is off."
	}
	course, err := set(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	return site.Redirect(c, peoplePath(course.Slug), message)
}
