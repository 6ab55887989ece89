package users

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func (h handlers) showList(c echo.Context, form ui.Form) error {
	page, err := h.accounts.ListUsers(c.Request().Context(), site.Actor(c), c.QueryParam("search"), site.PageRequest(c))
	if err != nil {
		return err
	}
	return site.Render(c, "Users", ui.Wide, listPage(page.Items, site.Paging(c, "/users", page.Next), form))
}

// create sets no password: the user chooses one on a link, so nobody else ever knows it.
func (h handlers) create(c echo.Context) error {
	user, err := h.accounts.CreateUser(c.Request().Context(), site.Actor(c), accounts.NewUser{
		Username: c.FormValue("username"), Name: c.FormValue("name"), Email: c.FormValue("email"),
		Role: access.Role(c.FormValue("role")),
	})
	if err != nil {
		return site.Refuse(c, err, h.showList)
	}
	return h.showNewLink(c, user.Username)
}
