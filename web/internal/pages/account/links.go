package account

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/courseui"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showSetup(c echo.Context, form ui.Form) error {
	if err := h.accounts.CheckSetupLink(c.Request().Context(), c.Param("token")); err != nil {
		return err
	}
	return site.Render(c, "Set up", ui.Narrow, setupPage(form))
}

func (h handlers) setUp(c echo.Context) error {
	session, err := h.accounts.SetUp(c.Request().Context(), c.Param("token"), newUser(c))
	if err != nil {
		return site.Refuse(c, err, h.showSetup)
	}
	site.StartSession(c, session)
	return site.Redirect(c, firstPage, "Gavel is ready. Try a problem, or add instructors and students under Users.")
}

func (h handlers) showWelcome(c echo.Context, form ui.Form) error {
	welcome, err := h.accounts.OpenLink(c.Request().Context(), c.Param("token"))
	if err != nil {
		return err
	}
	return site.Render(c, "Choose a password", ui.Narrow, welcomePage(form, welcome, site.Actor(c).Username, c.Request().URL.Path))
}

func (h handlers) useWelcome(c echo.Context) error {
	if c.FormValue("do") == "join" {
		return h.joinByLink(c)
	}
	use, err := h.accounts.UseLink(c.Request().Context(), c.Param("token"), c.FormValue("password"))
	if err != nil {
		return site.Refuse(c, err, h.showWelcome)
	}
	site.StartSession(c, use.Session)
	message := "Your password is set."
	if use.Waiting > 0 {
		message += " You are also on the roster of " + ui.Count(use.Waiting, "other course") +
			". To add a course to this account, open the link from its instructor while you are signed in."
	}
	return site.Redirect(c, firstPage, message)
}

func (h handlers) joinByLink(c echo.Context) error {
	// The browser may be shared, and whoever is signed in would get this student's grades.
	if c.FormValue("same_person") == "" {
		return site.Refuse(c, fault.Field("same_person", "tick this box if it is true, or else choose a password above"), h.showWelcome)
	}
	welcome, err := h.accounts.JoinByLink(c.Request().Context(), site.Actor(c), c.Param("token"))
	if err != nil {
		return site.Refuse(c, err, h.showWelcome)
	}
	return site.Redirect(c, courseui.Path(welcome.CourseSlug), "You are in this course, as "+welcome.Username+".")
}
