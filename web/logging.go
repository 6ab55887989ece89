package web

import (
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/metrics"
)

// recordRequests counts requests, and logs failures as errors and the rest for debugging. It takes the
// route, never the path or the query, which may hold a one-time secret or a token.
func recordRequests(logger *slog.Logger, counts *metrics.Metrics) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			start := time.Now()
			err := next(c)
			if err != nil {
				c.Error(err)
			}
			ctx, status, took := c.Request().Context(), c.Response().Status, time.Since(start)
			counts.CountRequest(c.Request().Method, c.Path(), status, took)
			level := slog.LevelDebug
			if status >= http.StatusInternalServerError && ctx.Err() == nil {
				level = slog.LevelError
			}
			logger.Log(ctx, level, "request", "method", c.Request().Method, "route", c.Path(),
				"status", status, "duration", took, "error", err)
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
