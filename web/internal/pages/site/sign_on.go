package site

import (
	"context"
	"crypto/rand"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/ui"
)

const signOnCookie = "gavel_sign_on"

// SignOnCallback is where the provider sends browsers back to.
const SignOnCallback = "/sso/callback"

type signOnLabelKey struct{}

// SignOnLabel gives a template the text of the single sign-on button, which is empty if there is none.
func SignOnLabel(ctx context.Context) string {
	label, _ := ctx.Value(signOnLabelKey{}).(string)
	return label
}

func templateContext(c echo.Context) context.Context {
	ctx := ui.WithOwner(c.Request().Context(), formOwner(c))
	if a, routed := c.Get(appKey).(*app.App); routed {
		return context.WithValue(ctx, signOnLabelKey{}, a.Accounts.SignOnLabel())
	}
	return ctx
}

// SignOnBrowser describes the browser and marks it with a cookie. It keeps a mark that it has, so that two tabs can
// both be at the provider.
func SignOnBrowser(c echo.Context) accounts.Browser {
	secret := cookie(c, signOnCookie)
	if secret == "" {
		secret = rand.Text()
	}
	setCookie(c, signOnCookie, secret, accounts.SignOnLifetime)
	return accounts.Browser{Secret: secret, Address: c.RealIP(), RedirectURL: Absolute(c, SignOnCallback)}
}
