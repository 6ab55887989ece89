package coding

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/site"
)

const (
	eventTimeout = time.Minute // for a browser to take one event
	reconnectMS  = 500
)

func (h handlers) followSubmission(c echo.Context) error {
	id, err := site.ID(c, "submission")
	if err != nil {
		return err
	}
	return h.submissions.Watch(c.Request().Context(), site.Actor(c), id, 0, func(update submissions.Update) error {
		submission := update.Submission
		if submission.Status == submissions.Done {
			output, err := outputOf(c, submission)
			if err != nil {
				return err
			}
			return sendEvent(c, "verdict", output)
		}
		return sendEvent(c, "progress", progress(submission.Status, submission.Progress, submission.Tests))
	})
}

// followRun sends one event. The browser comes back for the next.
func (h handlers) followRun(c echo.Context) error {
	ctx, actor := c.Request().Context(), site.Actor(c)
	id, err := site.ID(c, "run")
	if err != nil {
		return err
	}
	run, err := h.submissions.GetRun(ctx, actor, id)
	if err == nil {
		run, err = h.submissions.AwaitRun(ctx, actor, run, briefWait)
	}
	switch {
	case err != nil:
		return err
	case run.Status == submissions.Done:
		return sendEvent(c, "verdict", runOutput(run, place{slug: run.Version.Slug}))
	}
	return sendEvent(c, "progress", progress(run.Status, run.Progress, run.Tests))
}

// A line break of any kind would end the event's field.
var continueData = strings.NewReplacer("\r\n", "\ndata: ", "\r", "\ndata: ", "\n", "\ndata: ")

// sendEvent sends HTML as a server-sent event. Each holds the whole state, so a reconnection needs no history.
func sendEvent(c echo.Context, name string, content templ.Component) error {
	return sendEventWithID(c, name, "", content)
}

func sendEventWithID(c echo.Context, name, id string, content templ.Component) error {
	var html strings.Builder
	if err := content.Render(c.Request().Context(), &html); err != nil {
		return err
	}
	response := c.Response()
	if !response.Committed {
		response.Header().Set("Content-Type", "text/event-stream")
		response.Header().Set("X-Accel-Buffering", "no")
	}
	controller := http.NewResponseController(response)
	_ = controller.SetWriteDeadline(time.Now().Add(eventTimeout)) // without one, the server's own applies
	if _, err := fmt.Fprintf(response, "retry: %d\nid: %s\nevent: %s\ndata: %s\n\n", reconnectMS, id, name, continueData.Replace(html.String())); err != nil {
		return err
	}
	return controller.Flush()
}
