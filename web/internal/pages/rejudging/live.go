package rejudging

import (
	"fmt"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/rejudges"
	"gavel/web/internal/pages/site"
)

// follow sends one server-sent event. The browser comes back for the next, and loads the page again on "verdict".
func (h handlers) follow(c echo.Context) error {
	ctx := c.Request().Context()
	id, err := site.ID(c, "rejudge")
	if err != nil {
		return err
	}
	rejudge, err := h.app.Rejudges.Get(ctx, site.Actor(c), id)
	if err != nil {
		return err
	}
	event := "verdict"
	if rejudge.State == rejudges.Running {
		event = "progress"
	}
	line, err := templ.ToGoHTML(ctx, meter(rejudge)) // only numbers, so it has no line break
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "text/event-stream", fmt.Appendf(nil, "retry: 1000\nevent: %s\ndata: %s\n\n", event, line))
}
