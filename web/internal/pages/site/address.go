package site

import (
	"maps"
	"net/url"
	"strings"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/pages/ui"
)

const rowsPerPage = 25

// PageRequest is the page of a list that the address asks for.
func PageRequest(c echo.Context) paging.Request {
	return paging.Request{Limit: rowsPerPage, Cursor: c.QueryParam("cursor")}
}

// Paging links to the first and the next page of the list at path, keeping its filters.
func Paging(c echo.Context, path, next string) ui.Paging {
	var links ui.Paging
	query := maps.Clone(c.QueryParams())
	if query.Get("cursor") != "" {
		query.Del("cursor")
		links.First = WithQuery(path, query)
	}
	if next != "" {
		query.Set("cursor", next)
		links.Next = WithQuery(path, query)
	}
	return links
}

// WithQuery adds a query to a path, unless it is empty.
func WithQuery(path string, query url.Values) string {
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// ID reads the route's :id. One that is not an ID names nothing, and noun says what.
func ID(c echo.Context, noun string) (uuid.UUID, error) {
	id, err := uuid.Parse(c.Param("id"))
	if err != nil {
		return id, fault.New(fault.NotFound, "there is no such %s", noun)
	}
	return id, nil
}

// LocalPath returns target if it can only lead to this site, and else fallback.
// Browsers read a backslash as a slash and skip tabs, so "/\host" and "/\t/host" both lead away.
func LocalPath(target, fallback string) string {
	leadsAway := !strings.HasPrefix(target, "/") || strings.HasPrefix(target, "//") || strings.Contains(target, `\`)
	if _, err := url.Parse(target); err != nil || leadsAway {
		return fallback
	}
	return target
}
