package site

import (
	"bytes"
	"cmp"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/pages/static"
	"gavel/web/internal/pages/ui"
)

const (
	statusKey  = "pages.status"
	refreshKey = "pages.refresh"
	// fragmentHeader marks a script's request for a part of a page, and the answer to it.
	fragmentHeader = "Gavel-Fragment"
)

// Render answers with a whole page. It is built before anything is sent, so a failure never leaves half of one.
func Render(c echo.Context, title string, width ui.Width, content templ.Component) error {
	actor := Actor(c)
	frame := ui.Frame{Title: title, Width: width, Username: actor.Username, Flash: takeFlash(c)}
	frame.Refresh, _ = c.Get(refreshKey).(string)
	frame.Menu, frame.Tabs = menusFor(actor, c.Request().URL.Path)
	return send(c, ui.Layout(frame, withNotice(c, content)))
}

// WantsFragment reports whether a script sent the request, and will put the answer into its page.
func WantsFragment(c echo.Context) bool { return c.Request().Header.Get(fragmentHeader) != "" }

// RenderFragment answers with a part of a page.
func RenderFragment(c echo.Context, content templ.Component) error {
	c.Response().Header().Set(fragmentHeader, "1")
	return send(c, content)
}

// KeepCurrent makes Render's page follow what is being judged: by script if it can, and else by loading itself again.
func KeepCurrent(c echo.Context, seconds int) {
	if static.URL("live.js") == "" {
		c.Response().Header().Set("Refresh", strconv.Itoa(seconds))
	} else {
		c.Set(refreshKey, strconv.Itoa(seconds))
	}
}

func send(c echo.Context, content templ.Component) error {
	var page bytes.Buffer
	status, _ := c.Get(statusKey).(int)
	if status >= http.StatusBadRequest {
		content = ui.WithLabelsInErrors(content)
	}
	if err := content.Render(templateContext(c), &page); err != nil {
		return err
	}
	return c.HTMLBlob(cmp.Or(status, http.StatusOK), page.Bytes())
}

// SetStatus makes Render answer with another status than 200.
func SetStatus(c echo.Context, status int) { c.Set(statusKey, status) }
