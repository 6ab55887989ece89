// Package account holds the pages on which people get in, get out and look after their own account.
package account

import (
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/site"
)

const firstPage = "/"

type handlers struct{ accounts *accounts.Service }

// Mount registers the area's routes.
func Mount(r site.Router) {
	h := handlers{r.App.Accounts}
	r.Get("/sign-in", site.Anyone, site.Fresh(h.showSignIn))
	r.Post("/sign-in", site.Anyone, h.signIn)
	r.Post("/sign-out", site.Anyone, h.signOut)
	r.Get("/sign-up", site.Anyone, site.Fresh(h.showSignUp))
	r.Post("/sign-up", site.Anyone, h.signUp)
	r.Get("/sso", site.Anyone, h.beginSignOn)
	r.Get(site.SignOnCallback, site.Anyone, h.finishSignOn)
	r.Get("/setup/:token", site.Anyone, site.Fresh(h.showSetup))
	r.Post("/setup/:token", site.Anyone, h.setUp)
	r.Get("/welcome/:token", site.Anyone, site.Fresh(h.showWelcome))
	r.Post("/welcome/:token", site.Anyone, h.useWelcome)
	r.Get("/account", access.Student, h.showAccount)
	r.Post("/account/password", access.Student, h.changePassword)
	r.Post("/account/sso", access.Student, h.beginLink)
	r.Post("/account/sso/unlink", access.Student, h.unlink)
	r.Post("/account/tokens", access.Student, h.createToken)
	r.Post("/account/tokens/:id/revoke", access.Student, h.revokeToken)
}
