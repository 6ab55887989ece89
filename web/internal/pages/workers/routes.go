// Package workers holds the administrator's page of workers, the queue and judge errors.
package workers

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// Mount registers the area's routes.
func Mount(r site.Router) {
	r.Get("/workers", access.Admin, func(c echo.Context) error {
		overview, err := r.App.Operations.Overview(c.Request().Context(), site.Actor(c))
		if err != nil {
			return err
		}
		return site.Render(c, "Workers", ui.Wide, overviewPage(overview))
	})
}
