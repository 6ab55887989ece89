package api

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app"
	"gavel/web/internal/app/access"
)

// BearerActor says whose token a request carries, for a route outside the API that takes one.
func BearerActor(c echo.Context, a *app.App) (access.Actor, error) {
	err := server{app: a}.authenticate(func(echo.Context) error { return nil })(c)
	return actor(c), err
}
