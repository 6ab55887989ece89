package api

import (
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/submissions"
)

// StreamSubmissionEvents ends after the verdict, or after maxWait, when the client reconnects.
func (s server) StreamSubmissionEvents(c echo.Context, id uuid.UUID, params oapi.StreamSubmissionEventsParams) error {
	submission, err := s.app.Submissions.Get(ctx(c), actor(c), id)
	if err != nil {
		return err
	}
	if submission.Status != submissions.Done {
		openStream(c)
		if submission, err = s.app.Submissions.Await(ctx(c), actor(c), submission, maxWait); err != nil || submission.Status != submissions.Done {
			return err
		}
	}
	events, err := s.app.Submissions.Events(ctx(c), actor(c), id, params.LastEventID)
	if err != nil {
		return err
	}
	if len(events) == 0 && !c.Response().Committed {
		return c.NoContent(http.StatusNoContent) // the one answer that stops an EventSource from reconnecting
	}
	data, err := json.Marshal(submissionJSON(submission))
	if err != nil {
		return err
	}
	openStream(c)
	for _, event := range events {
		if _, err := fmt.Fprintf(c.Response(), "id: %d\nevent: %s\ndata: %s\n\n", event.ID, event.Kind, data); err != nil {
			return err
		}
	}
	return nil
}

func openStream(c echo.Context) {
	if response := c.Response(); !response.Committed {
		response.Header().Set(echo.HeaderContentType, "text/event-stream")
		response.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
		response.WriteHeader(http.StatusOK)
		response.Flush()
	}
}
