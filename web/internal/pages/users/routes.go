// Package users holds the pages on which administrators manage accounts.
package users

import (
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/site"
)

type handlers struct{ accounts *accounts.Service }

// Mount registers the area's routes.
func Mount(r site.Router) {
	h := handlers{r.App.Accounts}
	r.Get("/users", access.Admin, site.Fresh(h.showList))
	r.Post("/users", access.Admin, h.create)
	r.Get("/users/:username", access.Admin, site.Fresh(h.showUser))
	r.Post("/users/:username", access.Admin, h.update)
	r.Post("/users/:username/reset-password", access.Admin, h.resetPassword)
	r.Post("/users/:username/unlink", access.Admin, h.unlink)
	r.Post("/users/:username/merge", access.Admin, h.merge)
}

// A username holds nothing that a path must escape.
func userPath(user accounts.User) string { return "/users/" + user.Username }
