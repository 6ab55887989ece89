package account

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// beginSignOn is reached by a link: the policy's form-action would stop a form's redirection to another site.
func (h handlers) beginSignOn(c echo.Context) error {
	next := site.LocalPath(c.QueryParam("next"), "")
	address, err := h.accounts.BeginSignOn(c.Request().Context(), site.SignOnBrowser(c), next)
	if err != nil {
		return refuseSignOn(c, err, next)
	}
	return site.Redirect(c, address, "")
}

func (h handlers) finishSignOn(c echo.Context) error {
	result, err := h.accounts.FinishSignOn(c.Request().Context(), site.Actor(c), site.SignOnBrowser(c),
		accounts.ProviderAnswer{State: c.QueryParam("state"), Code: c.QueryParam("code"), Error: c.QueryParam("error"), ErrorDescription: c.QueryParam("error_description")})
	if err != nil {
		return refuseSignOn(c, err, result.Next)
	}
	if result.Linked {
		return site.Redirect(c, "/account", "Your account is linked to single sign-on.")
	}
	site.StartSession(c, result.Session)
	return site.Redirect(c, site.LocalPath(result.Next, "/"), "")
}

func refuseSignOn(c echo.Context, err error, next string) error {
	return site.Refuse(c, err, func(c echo.Context, form ui.Form) error {
		form.Values = url.Values{"next": {next}}
		return site.Render(c, "Single sign-on did not work", ui.Narrow, signOnRefusedPage(form, site.Actor(c).SignedIn()))
	})
}

// beginLink answers a form, so it leaves for the provider from a page of its own, not by a redirection.
func (h handlers) beginLink(c echo.Context) error {
	address, err := h.accounts.BeginLink(c.Request().Context(), site.Actor(c), site.SignOnBrowser(c), c.FormValue("link_password"))
	if err != nil {
		return site.Refuse(c, err, h.showLinkForm)
	}
	c.Response().Header().Set("Refresh", "0; url="+address)
	return site.Render(c, "Link your account", ui.Narrow, leavingPage(address))
}

func (h handlers) showLinkForm(c echo.Context, form ui.Form) error {
	return h.render(c, accountView{linkForm: form})
}

func (h handlers) unlink(c echo.Context) error {
	if err := h.accounts.Unlink(c.Request().Context(), site.Actor(c)); err != nil {
		return site.Refuse(c, err, h.showLinkForm)
	}
	return site.Redirect(c, "/account", "Single sign-on no longer leads to your account.")
}
