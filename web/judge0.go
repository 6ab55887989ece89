package web

import (
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app"
)

// Judge0 caps the limits that clients of the Judge0 API may ask for.
type Judge0 struct{}

func (Judge0) validate() error { return nil }

func (Judge0) mount(*echo.Echo, *app.App) {}
