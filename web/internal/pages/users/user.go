package users

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

var profileLabels = map[string]string{"name": "Full name", "email": "Email", "role": "Role", "disabled": "Disabled"}

func profileValues(user accounts.User) url.Values {
	values := url.Values{"name": {user.Name}, "email": {user.Email}, "role": {string(user.Role)}}
	if user.Disabled {
		values.Set("disabled", "true")
	}
	return values
}

func (h handlers) showUser(c echo.Context, form ui.Form) error {
	return h.renderUser(c, form, ui.Form{})
}

func (h handlers) renderUser(c echo.Context, profile, merge ui.Form) error {
	user, err := h.accounts.GetUser(c.Request().Context(), site.Actor(c), c.Param("username"))
	if err != nil {
		return err
	}
	linked, err := h.accounts.UserLinked(c.Request().Context(), site.Actor(c), user.Username)
	if err != nil {
		return err
	}
	if profile.Message == "" {
		profile = site.Opened(profileValues(user))
	}
	return site.Render(c, user.Username, ui.Medium, userPage(user, linked, profile, merge))
}

func (h handlers) update(c echo.Context) error {
	actor := site.Actor(c)
	stored, err := h.accounts.GetUser(c.Request().Context(), actor, c.Param("username"))
	if err == nil {
		err = site.RefuseIfStale(c, profileValues(stored), profileLabels)
	}
	if err != nil {
		return site.Refuse(c, err, h.showUser)
	}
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

func (h handlers) unlink(c echo.Context) error {
	if err := h.accounts.UnlinkUser(c.Request().Context(), site.Actor(c), c.Param("username")); err != nil {
		return err
	}
	return site.Redirect(c, "/users/"+c.Param("username"), "The account is unlinked from single sign-on, and signed out everywhere.")
}

// merge shows both accounts first, since it cannot be undone.
func (h handlers) merge(c echo.Context) error {
	confirmed := c.FormValue("confirmed") != ""
	merger, err := h.accounts.Merge(c.Request().Context(), site.Actor(c), c.Param("username"), c.FormValue("from"), !confirmed)
	if err != nil {
		return site.Refuse(c, err, func(c echo.Context, form ui.Form) error { return h.renderUser(c, ui.Form{}, form) })
	}
	if !confirmed {
		return site.Render(c, "Merge two accounts", ui.Medium, mergePage(merger))
	}
	return site.Redirect(c, userPath(merger.Into.User), "Merged "+merger.From.Username+" into this account.")
}
