package remote

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/cmd/internal/apiclient"
)

// silence is three missed keep-alives: the connection is dead, though nothing has said so.
const silence = 45 * time.Second

// Follow reports a submission's progress, and returns it once it is done.
func (s *Server) Follow(ctx context.Context, id uuid.UUID, progress func(apiclient.Progress)) (apiclient.Submission, error) {
	f := follower{server: s, id: id, progress: progress}
	err := s.retry(ctx, func(reached func()) error { return f.listen(ctx, reached) })
	return f.submission, err
}

type follower struct {
	server     *Server
	id         uuid.UUID
	progress   func(apiclient.Progress)
	lastEvent  *int64
	submission apiclient.Submission
}

// listen reads one connection's events, and returns nil only after the verdict.
func (f *follower) listen(ctx context.Context, reached func()) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	watchdog := time.AfterFunc(silence, cancel)
	defer watchdog.Stop()
	response, err := f.server.api.StreamSubmissionEvents(ctx, f.id, &apiclient.StreamSubmissionEventsParams{LastEventID: f.lastEvent})
	if err != nil {
		return connectionError(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return f.server.refusal(response)
	}
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, maxResponseBytes)
	event := map[string]string{}
	for lines.Scan() {
		watchdog.Reset(silence)
		if name, value, _ := strings.Cut(lines.Text(), ":"); lines.Text() != "" {
			event[name] = strings.TrimPrefix(value, " ")
			continue
		}
		// Only the blank line completes an event: one that was cut off comes again.
		reached()
		if done, err := f.handle(event); done || err != nil {
			return err
		}
		clear(event)
	}
	return passing{error: cmp.Or(lines.Err(), errors.New("the connection ended before the verdict"))}
}

func (f *follower) handle(event map[string]string) (done bool, err error) {
	if id, err := strconv.ParseInt(event["id"], 10, 64); err == nil {
		f.lastEvent = &id
	}
	switch event["event"] {
	case "verdict":
		done, err = true, json.Unmarshal([]byte(event["data"]), &f.submission)
	case "queued", "running", "progress":
		var progress apiclient.Progress
		if err = json.Unmarshal([]byte(event["data"]), &progress); err == nil {
			f.progress(progress)
		}
	}
	if err != nil {
		return false, fmt.Errorf("read the server's %s event: %w", event["event"], err)
	}
	return done, nil
}
