// Package api is the JSON face of the use cases.
package api

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app"
)

// Mount registers the API's routes.
func Mount(*echo.Echo, *app.App) error { return nil }

// WriteError answers an API request that failed.
func WriteError(c echo.Context, err error) { c.Echo().DefaultHTTPErrorHandler(err, c) }
