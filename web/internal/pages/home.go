package pages

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/pages/grades"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

func mountHome(r site.Router) {
	r.Get("/", site.Anyone, func(c echo.Context) error {
		actor := site.Actor(c)
		if !actor.SignedIn() {
			return site.Render(c, "Welcome", ui.Wide, landingPage(r.App.Accounts.SignupOpen()))
		}
		agenda, err := r.App.Gradebook.Agenda(c.Request().Context(), actor)
		if err != nil {
			return err
		}
		if len(agenda.Studying)+len(agenda.Teaching) == 0 {
			return site.Redirect(c, "/problems", "")
		}
		return site.Render(c, "Home", ui.Wide, grades.Home(agenda))
	})
}
