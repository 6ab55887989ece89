package account

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

type accountView struct {
	actor                   access.Actor
	passwordForm, tokenForm ui.Form
	linkForm                ui.Form
	hasPassword, linked     bool
	tokens                  []accounts.Token
	paging                  ui.Paging
	newSecret               string
}

func (h handlers) showAccount(c echo.Context) error { return h.render(c, accountView{}) }

func (h handlers) render(c echo.Context, view accountView) error {
	view.actor = site.Actor(c)
	tokens, err := h.accounts.ListTokens(c.Request().Context(), view.actor, view.actor.Username, site.PageRequest(c))
	if err != nil {
		return err
	}
	user, err := h.accounts.GetUser(c.Request().Context(), view.actor, view.actor.Username)
	if err != nil {
		return err
	}
	view.hasPassword = user.HasPassword
	if view.linked, err = h.accounts.SignOnLinked(c.Request().Context(), view.actor); err != nil {
		return err
	}
	view.tokens, view.paging = tokens.Items, site.Paging(c, "/account", tokens.Next)
	if view.tokenForm.Values == nil {
		view.tokenForm.Values = url.Values{"scopes": {string(access.Read), string(access.Submit)}}
	}
	return site.Render(c, "Your account", ui.Wide, accountPage(view))
}

func (h handlers) changePassword(c echo.Context) error {
	session, err := h.accounts.ChangePassword(c.Request().Context(), site.Actor(c), c.RealIP(),
		c.FormValue("current_password"), c.FormValue("password"))
	if err != nil {
		return site.Refuse(c, err, func(c echo.Context, form ui.Form) error {
			return h.render(c, accountView{passwordForm: form})
		})
	}
	site.StartSession(c, session)
	return site.Redirect(c, "/account", "Your password is changed, and your other browsers are signed out.")
}
