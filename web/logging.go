package web

import (
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/labstack/echo/v4"
)

// logRequests logs failures as errors and the rest for debugging. It logs the
// route, never the path or the query, which may hold a one-time secret or a token.
func logRequests(logger *slog.Logger) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			start := time.Now()
			err := next(c)
			if err != nil {
				c.Error(err)
			}
			ctx, status := c.Request().Context(), c.Response().Status
			level := slog.LevelDebug
			if status >= http.StatusInternalServerError && ctx.Err() == nil {
				level = slog.LevelError
			}
			logger.Log(ctx, level, "request", "method", c.Request().Method, "route", c.Path(),
				"status", status, "duration", time.Since(start), "error", err)
			return nil
		}
	}
}

func recoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return next(c)
	}
}
