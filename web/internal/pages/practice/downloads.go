package practice

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/transfer"
)

func (h handlers) sendAsset(kind catalog.AssetKind) echo.HandlerFunc {
	return func(c echo.Context) error {
		version, _ := strconv.Atoi(c.QueryParam("version")) // zero is the current one
		download, err := h.catalog.OpenAsset(c.Request().Context(), site.Actor(c), c.Param("slug"), kind, c.QueryParam("name"), version)
		if err != nil {
			return err
		}
		return transfer.Send(c.Response(), download)
	}
}

func (h handlers) sendTestFile(part catalog.TestPart) echo.HandlerFunc {
	return func(c echo.Context) error {
		id, err := site.ID(c, "test")
		if err != nil {
			return err
		}
		download, err := h.catalog.OpenTestFile(c.Request().Context(), site.Actor(c), c.Param("slug"), id, part)
		if err != nil {
			return err
		}
		return transfer.Send(c.Response(), download)
	}
}
