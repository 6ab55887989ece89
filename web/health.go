package web

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/store"
)

const readyTimeout = 2 * time.Second

func mountHealth(e *echo.Echo, db *store.Store) {
	methods := []string{http.MethodGet, http.MethodHead}
	e.Match(methods, "/healthz", func(c echo.Context) error {
		return c.String(http.StatusOK, "ok\n")
	})
	e.Match(methods, "/readyz", func(c echo.Context) error {
		ctx, cancel := context.WithTimeout(c.Request().Context(), readyTimeout)
		defer cancel()
		if db.Ping(ctx) != nil {
			return c.String(http.StatusServiceUnavailable, "the database does not answer\n")
		}
		return c.String(http.StatusOK, "ok\n")
	})
}
