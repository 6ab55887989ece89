package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/problems"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

func (s server) GetGroups(c echo.Context, slug string) error {
	groups, err := s.app.Catalog.Groups(ctx(c), actor(c), slug)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, groupsJSON(groups))
}

func (s server) SetGroups(c echo.Context, slug string) error {
	body, err := readJSON[oapi.NewGroups](c)
	if err != nil {
		return err
	}
	if body.Groups == nil {
		return fault.Field("groups", "groups is missing: give [] to have none")
	}
	groups, err := s.app.Catalog.SetGroups(ctx(c), actor(c), slug, paging.Map(body.Groups, func(g oapi.NewGroup) catalog.NewGroup {
		return catalog.NewGroup{Name: g.Name, Points: g.Points, Was: g.Was}
	}))
	if err != nil {
		return err
	}
	version, err := s.app.Catalog.Current(ctx(c), actor(c), slug)
	if err != nil {
		return err
	}
	saved := groupsJSON(groups)
	saved.Unpublished = version.Number != version.Standing.Published
	return c.JSON(http.StatusOK, saved)
}

func groupsJSON(groups []catalog.Group) oapi.Groups {
	return oapi.Groups{Groups: paging.Map(groups, func(g catalog.Group) oapi.Group {
		return oapi.Group{Name: g.Name, Points: g.Points, Tests: &g.Tests}
	})}
}

func groupJSON(g problems.Group) oapi.Group { return oapi.Group{Name: g.Name, Points: g.Points} }
