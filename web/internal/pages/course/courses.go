package course

import (
	_ "embed"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/pages/affected"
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
		form = site.Opened(settingsValues(course))
	}
	return site.Render(c, "Settings: "+course.Title, ui.Wide, settingsPage(course, form, affected.Confirmation(c, "Change the time zone")))
}

var settingsLabels = map[string]string{"title": "Title", "time_zone": "Time zone"}

func settingsValues(course enrolment.Course) url.Values {
	return url.Values{"title": {course.Title}, "time_zone": {course.Zone.String()}}
}

func (h handlers) update(c echo.Context) error {
	course, err := h.courses.Get(c.Request().Context(), site.Actor(c), c.Param("slug"), enrolment.Instructor)
	if err != nil {
		return err
	}
	if err = site.RefuseIfStale(c, settingsValues(course), settingsLabels); err == nil {
		course, err = h.courses.Update(c.Request().Context(), site.Actor(c), c.Param("slug"), courses.Change{
			Title: new(c.FormValue("title")), TimeZone: new(c.FormValue("time_zone")), Review: affected.Review(c),
		})
	}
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

func (h handlers) setAccepted(c echo.Context) error {
	slug, accepted := c.Param("slug"), c.FormValue("withdraw") == ""
	if err := h.courses.SetAccepted(c.Request().Context(), site.Actor(c), slug, accepted); err != nil {
		return err
	}
	if accepted {
		return site.Redirect(c, courseui.Path(slug), "You have accepted this course. You can take that back under Courses.")
	}
	return site.Redirect(c, "/courses", "The staff of "+slug+" see only your work for their course.")
}
