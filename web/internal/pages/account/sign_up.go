package account

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func newUser(c echo.Context) accounts.NewUser {
	return accounts.NewUser{
		Username: c.FormValue("username"), Name: c.FormValue("name"), Email: c.FormValue("email"),
		Password: c.FormValue("password"),
	}
}

func (h handlers) showSignUp(c echo.Context, form ui.Form) error {
	if !h.accounts.SignupOpen() {
		return site.Render(c, "Sign-up is off", ui.Narrow, signUpClosedPage())
	}
	return site.Render(c, "Create an account", ui.Narrow, signUpPage(form))
}

func (h handlers) signUp(c echo.Context) error {
	session, err := h.accounts.SignUp(c.Request().Context(), c.RealIP(), newUser(c))
	if err != nil {
		return site.Refuse(c, err, h.showSignUp)
	}
	site.StartSession(c, session)
	return site.Redirect(c, site.LocalPath(c.FormValue("next"), firstPage), "Your account is ready. Welcome!")
}
