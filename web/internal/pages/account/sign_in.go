package account

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showSignIn(c echo.Context, form ui.Form) error {
	if site.Actor(c).SignedIn() && form.Message == "" {
		return site.Redirect(c, site.LocalPath(form.Values.Get("next"), firstPage), "")
	}
	return site.Render(c, "Sign in", ui.Narrow, signInPage(form, h.accounts.SignupOpen()))
}

func (h handlers) signIn(c echo.Context) error {
	session, err := h.accounts.SignIn(c.Request().Context(), c.RealIP(), c.FormValue("username"), c.FormValue("password"))
	if err != nil {
		return site.Refuse(c, err, h.showSignIn)
	}
	site.StartSession(c, session)
	return site.Redirect(c, site.LocalPath(c.FormValue("next"), firstPage), "")
}

func (h handlers) signOut(c echo.Context) error {
	if err := h.accounts.SignOut(c.Request().Context(), site.SessionSecret(c)); err != nil {
		return err
	}
	site.EndSession(c)
	return site.Redirect(c, "/sign-in", "You are signed out.")
}
