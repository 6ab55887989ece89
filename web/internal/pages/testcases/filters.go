package testcases

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"gavel/problems"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/ui"
)

var (
	showOptions  = []ui.Option{{Label: "All tests"}, {Value: "visible", Label: "Visible"}, {Value: "hidden", Label: "Hidden"}}
	orderOptions = []ui.Option{{Label: "Oldest first"}, {Value: "newest", Label: "Newest first"}}
)

func groupFilterOptions(groups []problems.Group) []ui.Option {
	options := []ui.Option{{Label: "Any group"}}
	for _, group := range groups {
		options = append(options, ui.Option{Value: group.Name, Label: group.Name})
	}
	return options
}

// place is the part of the query that says which tests are shown. Actions carry it along, to come back to them.
func place(c echo.Context) url.Values {
	query := url.Values{}
	for _, name := range []string{"show", "in", "order", "published", "cursor"} {
		if value := c.QueryParam(name); value != "" {
			query.Set(name, value)
		}
	}
	return query
}

func filterOf(query url.Values) catalog.TestFilter {
	filter := catalog.TestFilter{Group: query.Get("in"), NewestFirst: query.Get("order") == "newest", Published: query.Has("published")}
	if query.Has("show") {
		filter.Visible = new(query.Get("show") == "visible")
	}
	return filter
}
