package site

import (
	"bytes"
	"cmp"
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/pages/ui"
)

const statusKey = "pages.status"

var menu = []struct {
	label, path string
	role        access.Role
}{
	{"Problems", "/problems", access.Student},
	{"Submissions", "/submissions", access.Student},
	{"Users", "/users", access.Admin},
}

// Render answers with a whole page. It is built before anything is sent, so a failure never leaves half of one.
func Render(c echo.Context, title string, width ui.Width, content templ.Component) error {
	actor := Actor(c)
	frame := ui.Frame{Title: title, Width: width, Username: actor.Username, Flash: takeFlash(c)}
	for _, entry := range menu {
		if actor.Is(entry.role) {
			current := strings.HasPrefix(c.Request().URL.Path, entry.path)
			frame.Menu = append(frame.Menu, ui.Link{Label: entry.label, URL: entry.path, Current: current})
		}
	}
	var page bytes.Buffer
	if err := ui.Layout(frame, content).Render(c.Request().Context(), &page); err != nil {
		return err
	}
	status, _ := c.Get(statusKey).(int)
	return c.HTMLBlob(cmp.Or(status, http.StatusOK), page.Bytes())
}

// SetStatus makes Render answer with another status than 200.
func SetStatus(c echo.Context, status int) { c.Set(statusKey, status) }
