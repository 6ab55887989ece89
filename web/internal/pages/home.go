package pages

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func mountHome(r site.Router) {
	r.Get("/", site.Anyone, func(c echo.Context) error {
		if site.Actor(c).SignedIn() {
			return site.Redirect(c, "/problems", "")
		}
		return site.Render(c, "Welcome", ui.Wide, landingPage(r.App.Accounts.SignupOpen()))
	})
}
