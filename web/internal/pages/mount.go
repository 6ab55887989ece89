// Package pages is the HTML face of the use cases.
package pages

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app"
)

// Mount registers the pages' routes.
func Mount(*echo.Echo, *app.App) {}

// WriteError answers a page request that failed.
func WriteError(c echo.Context, err error) { c.Echo().DefaultHTTPErrorHandler(err, c) }
