package pages

import (
	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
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
		var failed paging.Page[submissions.Summary]
		if actor.Is(access.Instructor) {
			filter := submissions.Filter{Verdict: judge.JudgeError}
			if failed, err = r.App.Submissions.List(c.Request().Context(), actor, filter, paging.Request{Limit: 1}); err != nil {
				return err
			}
		}
		if len(agenda.Studying)+len(agenda.Teaching)+len(failed.Items) == 0 {
			return site.Redirect(c, "/problems", "")
		}
		return site.Render(c, "Home", ui.Wide, homePage(failed.Items, grades.Home(agenda)))
	})
}
