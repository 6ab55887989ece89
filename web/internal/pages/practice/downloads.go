package practice

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/transfer"
)

// versionOf is zero for the current version.
func versionOf(c echo.Context) int {
	version, _ := strconv.Atoi(c.QueryParam("version"))
	return version
}

func (h handlers) sendStarter(c echo.Context) error {
	write, err := h.catalog.StarterZip(c.Request().Context(), site.Actor(c), c.Param("slug"), versionOf(c))
	if err != nil {
		return err
	}
	return write(transfer.Zip(c.Response(), c.Param("slug")+".zip"))
}

func (h handlers) sendSuiteFile(c echo.Context) error {
	download, err := h.catalog.OpenSuiteFile(c.Request().Context(), site.Actor(c), c.Param("slug"), c.QueryParam("name"), versionOf(c))
	if err != nil {
		return err
	}
	return transfer.Send(c.Response(), download)
}

func (h handlers) sendAsset(kind catalog.AssetKind) echo.HandlerFunc {
	return func(c echo.Context) error {
		download, err := h.catalog.OpenAsset(c.Request().Context(), site.Actor(c), c.Param("slug"), kind, c.QueryParam("name"), versionOf(c))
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
