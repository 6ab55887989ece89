package account

import (
	"github.com/labstack/echo/v4"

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
	user, err := h.accounts.LinkUser(c.Request().Context(), c.Param("token"))
	if err != nil {
		return err
	}
	return site.Render(c, "Choose a password", ui.Narrow, welcomePage(form, user.Username))
}

func (h handlers) useWelcome(c echo.Context) error {
	session, err := h.accounts.UseLink(c.Request().Context(), c.Param("token"), c.FormValue("password"))
	if err != nil {
		return site.Refuse(c, err, h.showWelcome)
	}
	site.StartSession(c, session)
	return site.Redirect(c, firstPage, "Your password is set.")
}
