package site

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app"
)

// App gives the use cases to a part of a page that another area's handler shows.
func App(c echo.Context) *app.App {
	a, _ := c.Get(appKey).(*app.App)
	return a
}
