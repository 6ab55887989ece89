package account

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// scopeOptions leaves out a scope that could do nothing for the actor.
func scopeOptions(actor access.Actor) []ui.Option {
	purposes := map[access.Scope]string{
		access.Read:   "see what you can see",
		access.Submit: "draw sheets and submit",
		access.Teach:  "change problems and tests",
		access.Manage: "change accounts and tokens",
	}
	var options []ui.Option
	for _, scope := range access.Scopes {
		if scope != access.Teach || actor.Is(access.Instructor) {
			options = append(options, ui.Option{Value: string(scope), Label: fmt.Sprintf("%s: %s", scope, purposes[scope])})
		}
	}
	return options
}

// createToken shows the secret in its own answer, because a redirect would have to keep it somewhere.
func (h handlers) createToken(c echo.Context) error {
	input := accounts.NewToken{Name: c.FormValue("name"), Scopes: []access.Scope{}} // nil would mean every scope
	for _, scope := range c.Request().PostForm["scopes"] {
		input.Scopes = append(input.Scopes, access.Scope(scope))
	}
	actor := site.Actor(c)
	token, err := h.accounts.CreateToken(c.Request().Context(), actor, actor.Username, input)
	if err != nil {
		return site.Refuse(c, err, func(c echo.Context, form ui.Form) error {
			return h.render(c, accountView{tokenForm: form})
		})
	}
	return h.render(c, accountView{newSecret: token.Secret})
}

func (h handlers) revokeToken(c echo.Context) error {
	id, err := site.ID(c, "token")
	if err != nil {
		return err
	}
	actor := site.Actor(c)
	if err := h.accounts.RevokeToken(c.Request().Context(), actor, actor.Username, id); err != nil {
		return err
	}
	return site.Redirect(c, "/account", "The token is revoked.")
}
