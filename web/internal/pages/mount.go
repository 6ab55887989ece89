// Package pages is the face that people use in a browser. Each area below it registers its own routes.
package pages

//go:generate templ generate

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app"
	"gavel/web/internal/pages/account"
	"gavel/web/internal/pages/assignment"
	"gavel/web/internal/pages/authoring"
	"gavel/web/internal/pages/coding"
	"gavel/web/internal/pages/course"
	"gavel/web/internal/pages/grades"
	"gavel/web/internal/pages/hooks"
	"gavel/web/internal/pages/insight"
	"gavel/web/internal/pages/practice"
	"gavel/web/internal/pages/rejudging"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/static"
	"gavel/web/internal/pages/teaching"
	"gavel/web/internal/pages/testcases"
	"gavel/web/internal/pages/users"
	"gavel/web/internal/pages/workers"
)

// Mount adds every page to e.
func Mount(e *echo.Echo, a *app.App) {
	e.Pre(headAsGet)
	e.GET(static.Prefix+":name", serveAsset)
	router := site.NewRouter(e, a)
	mountHome(router)
	account.Mount(router)
	users.Mount(router)
	practice.Mount(router)
	coding.Mount(router)
	testcases.Mount(router)
	course.Mount(router)
	assignment.Mount(router)
	grades.Mount(router)
	authoring.Mount(router)
	teaching.Mount(router)
	insight.Mount(router)
	rejudging.Mount(router)
	hooks.Mount(router)
	workers.Mount(router)
}

func serveAsset(c echo.Context) error {
	if !static.Serve(c.Response(), c.Request()) {
		return echo.ErrNotFound
	}
	return nil
}

// headAsGet routes a page's HEAD as its GET. The server still sees the original request, and so sends no body.
func headAsGet(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request := c.Request()
		if request.Method != http.MethodHead || strings.HasPrefix(request.URL.Path, "/api/") {
			return next(c)
		}
		get := request.Clone(request.Context())
		get.Method = http.MethodGet
		c.Echo().ServeHTTP(c.Response().Writer, get)
		return nil
	}
}
