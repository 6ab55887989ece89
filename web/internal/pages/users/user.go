package users

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showUser(c echo.Context, form ui.Form) error {
	user, err := h.accounts.GetUser(c.Request().Context(), site.Actor(c), c.Param("username"))
	if err != nil {
		return err
	}
	if form.Message == "" {
		form.Values = url.Values{"name": {user.Name}, "email": {user.Email}, "role": {string(user.Role)}}
		if user.Disabled {
			form.Values.Set("disabled", "true")
		}
	}
	return site.Render(c, user.Username, ui.Medium, userPage(user, form))
}

func (h handlers) update(c echo.Context) error {
	actor := site.Actor(c)
	user, err := h.accounts.UpdateUser(c.Request().Context(), actor, c.Param("username"), accounts.UserChange{
		Name: new(c.FormValue("name")), Email: new(c.FormValue("email")),
		Role: new(access.Role(c.FormValue("role"))), Disabled: new(c.FormValue("disabled") != ""),
	})
	if err != nil {
		return site.Refuse(c, err, h.showUser)
	}
	next := userPath(user)
	if user.ID == actor.ID && user.Role != access.Admin {
		next = "/account"
	}
	return site.Redirect(c, next, "Saved.")
}

func (h handlers) resetPassword(c echo.Context) error { return h.showNewLink(c, c.Param("username")) }

func (h handlers) showNewLink(c echo.Context, username string) error {
	link, err := h.accounts.ResetPassword(c.Request().Context(), site.Actor(c), username)
	if err != nil {
		return err
	}
	return site.Render(c, "Password link", ui.Medium, linkPage(username, site.Absolute(c, link.Path), link.ExpiresAt))
}
