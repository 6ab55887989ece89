package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/submissions"
)

// streamWriteTimeout is granted anew for each update, so a stream outlives the server's write time-out
// while a reader that has stalled is still dropped.
const streamWriteTimeout = time.Minute

// StreamSubmissionEvents ends after the verdict, or when the server shuts down and the client must reconnect.
func (s server) StreamSubmissionEvents(c echo.Context, id uuid.UUID, params oapi.StreamSubmissionEventsParams) error {
	stream := eventStream{response: c.Response()}
	err := s.app.Submissions.Watch(ctx(c), actor(c).ForOwnWork(), id, params.LastEventID, stream.send)
	if ctx(c).Err() != nil && c.Response().Committed {
		return nil // The reader left, which is no fault.
	}
	return err
}

type eventStream struct {
	response *echo.Response
	progress submissions.Progress // as last sent
}

func (s *eventStream) send(update submissions.Update) error {
	submission, events := update.Submission, update.Events
	switch done := submission.Status == submissions.Done; {
	case len(events) > 0:
	case done && !s.response.Committed:
		s.response.WriteHeader(http.StatusNoContent) // the one answer that stops an EventSource from reconnecting
		return nil
	case done:
		events = []submissions.Event{{Kind: submissions.EventVerdict}}
	case submission.Status == submissions.Queued && submission.Progress != s.progress:
		events = []submissions.Event{{Kind: submissions.EventQueued}}
	}
	s.progress = submission.Progress

	var text bytes.Buffer
	for _, event := range events {
		data, err := json.Marshal(eventJSON(submission, event))
		if err != nil {
			return err
		}
		if event.ID != 0 {
			fmt.Fprintf(&text, "id: %d\n", event.ID)
		}
		fmt.Fprintf(&text, "event: %s\ndata: %s\n\n", event.Kind, data)
	}
	if len(events) == 0 {
		text.WriteString(": keep-alive\n\n")
	}
	return s.write(text.Bytes())
}

func (s *eventStream) write(text []byte) error {
	if !s.response.Committed {
		s.response.Header().Set(echo.HeaderContentType, "text/event-stream")
		s.response.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
	}
	connection := http.NewResponseController(s.response)
	// A writer without deadlines needs no extension, and a broken one fails below.
	_ = connection.SetWriteDeadline(time.Now().Add(streamWriteTimeout))
	if _, err := s.response.Write(text); err != nil {
		return err
	}
	return connection.Flush()
}

func eventJSON(submission submissions.Submission, event submissions.Event) any {
	switch event.Kind {
	case submissions.EventVerdict:
		return submissionJSON(submission)
	case submissions.EventQueued:
		return oapi.Progress{
			ID: submission.ID, Status: oapi.StatusQueued, QueuePosition: submission.Progress.QueuePosition, WaitingReason: submission.Progress.Stall,
		}
	}
	return oapi.Progress{ID: submission.ID, Status: oapi.StatusRunning, Done: event.Done, Total: event.Total}
}
