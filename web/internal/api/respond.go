package api

import (
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
)

// created answers with a new thing and its path.
func created(c echo.Context, path string, body any) error {
	c.Response().Header().Set(echo.HeaderLocation, Prefix+path)
	return c.JSON(http.StatusCreated, body)
}

func createdIf(stored bool) int {
	if stored {
		return http.StatusCreated
	}
	return http.StatusOK
}

func orNull[T ~string](text T) *T {
	if text == "" {
		return nil
	}
	return &text
}

func given(raw json.RawMessage) catalog.Given { return catalog.Given{JSON: raw} }
