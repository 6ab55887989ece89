// Package site is what the handlers of every area share: routing, the session, rendering and forms.
package site

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app"
	"gavel/web/internal/app/access"
)

// Anyone opens a route to visitors.
const Anyone access.Role = ""

// formLimit is the largest body of a route that states no limit of its own.
const formLimit = 64 << 10

const appKey = "pages.app"

// Router registers pages. Each route names the least role that may use it, so that nobody is shown a form they
// cannot send and no stranger's upload is read. The use cases still decide for themselves.
type Router struct {
	App  *app.App
	echo *echo.Echo
}

// NewRouter prepares e for pages.
func NewRouter(e *echo.Echo, a *app.App) Router {
	e.Use(func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			c.Set(appKey, a)
			return next(c)
		}
	})
	return Router{App: a, echo: e}
}

// Get registers a page.
func (r Router) Get(path string, role access.Role, handler echo.HandlerFunc) {
	r.echo.GET(path, handler, require(role))
}

// Post registers the action of a small form.
func (r Router) Post(path string, role access.Role, handler echo.HandlerFunc) {
	r.PostUpTo(formLimit, path, role, handler)
}

// PostUpTo registers the action of a form whose body may have up to limit bytes.
func (r Router) PostUpTo(limit int64, path string, role access.Role, handler echo.HandlerFunc) {
	r.echo.POST(path, handler, admitForm(role, limit), actOnce)
}

// PostUpload registers the action of a form whose handler reads the body itself, as a stream and under a limit.
func (r Router) PostUpload(path string, role access.Role, handler echo.HandlerFunc) {
	r.echo.POST(path, handler, require(role))
}

func require(role access.Role) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := mayUse(c, role); err != nil {
				return err
			}
			return next(c)
		}
	}
}

func mayUse(c echo.Context, role access.Role) error {
	c.Response().Header().Set("Cache-Control", "no-store")
	if err := Identify(c); err != nil || role == Anyone {
		return err
	}
	return Actor(c).Require(role, access.Read)
}

// admitForm reads a form, and lets it through if its sender has the role and is the person it was shown to.
func admitForm(role access.Role, limit int64) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			refusal := mayUse(c, role)
			if size := c.Request().ContentLength; refusal != nil && (size < 0 || size > heldFormLimit) {
				return refusal
			}
			if err := readForm(c, limit); err != nil {
				return cmp.Or(refusal, err)
			}
			username, password := takeCredentials(c)
			if lacksOwner(c, role) {
				if err := signOwnerIn(c, username, password); err != nil {
					return holdForm(c, err)
				}
				refusal = mayUse(c, role)
			}
			if refusal != nil {
				return refusal
			}
			return next(c)
		}
	}
}
