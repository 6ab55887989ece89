package submissions

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/waiting"
)

// keepAlive is the longest that a watcher goes without an update, so that proxies keep its stream open.
const keepAlive = 15 * time.Second

// Await returns a submission that the actor was given as soon as it is done,
// or as it stands once limit has passed or the server shuts down.
func (s *Service) Await(ctx context.Context, actor access.Actor, submission Submission, limit time.Duration) (Submission, error) {
	if submission.Status == Done || limit <= 0 {
		return submission, nil
	}
	var row store.SubmissionSummary
	err := waiting.Until(ctx, s.hub, submission.ID, limit, func() (done bool, err error) {
		row, err = s.find(ctx, actor, submission.ID)
		return Status(row.Status) == Done, err
	})
	if err != nil {
		return Submission{}, err
	}
	awaited, err := s.complete(ctx, actor, row)
	awaited.Notice = submission.Notice
	return awaited, err
}

// The kinds of Event. A lost attempt is followed by EventQueued again.
const (
	EventQueued   = "queued"
	EventRunning  = "running"
	EventProgress = "progress" // one or more tests have ended
	EventVerdict  = "verdict"
)

// Event is something that happened to a submission's current judging. IDs rise, so a reader can resume after one.
type Event struct {
	ID          int64
	Kind        string
	At          time.Time
	Done, Total int // tests, in progress and verdict events of code
}

// Events returns a submission's events after the one with the given ID.
func (s *Service) Events(ctx context.Context, actor access.Actor, id uuid.UUID, after int64) ([]Event, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return nil, err
	}
	row, err := s.find(ctx, actor, id)
	if err != nil {
		return nil, err
	}
	return s.events(ctx, id, row.JudgingID, after)
}

func (s *Service) events(ctx context.Context, id, judgingID uuid.UUID, after int64) ([]Event, error) {
	rows, err := s.store.ListEvents(ctx, store.ListEventsParams{SubmissionID: id, JudgingID: judgingID, After: after})
	return paging.Map(rows, func(e store.Event) Event {
		if e.RejudgeID != nil {
			e.Kind = EventVerdict
		}
		return Event{ID: e.ID, Kind: e.Kind, At: e.CreatedAt, Done: e.Done, Total: e.Total}
	}), err
}

// Update is a submission as it stands, with the events since the last update.
// Events is empty if only the place in the queue has moved, or nothing has.
type Update struct {
	Submission Submission
	Events     []Event
}

// Watch calls send at once, on every change, and at least every 15 seconds. It returns nil after
// sending the done submission, or when the server shuts down, and ctx's error if that ends first.
func (s *Service) Watch(ctx context.Context, actor access.Actor, id uuid.UUID, after int64, send func(Update) error) error {
	var last Submission
	var sentAt time.Time
	return waiting.Follow(ctx, s.hub, id, math.MaxInt64, func(quiet bool) (bool, error) {
		// Nothing announces that the last worker with a language has gone, so now and then all is read again.
		submission, events, err := s.news(ctx, actor, id, after, last, quiet && time.Since(sentAt) < keepAlive)
		if err != nil {
			return false, err
		}
		if slices.ContainsFunc(events, func(e Event) bool { return e.Kind == EventVerdict }) && submission.Status != Done {
			return false, nil // The verdict came between the two reads, and its wake-up is on the way.
		}
		if len(events) > 0 {
			after = events[len(events)-1].ID
		} else if submission.Status == last.Status && submission.Progress == last.Progress && time.Since(sentAt) < keepAlive {
			return false, nil
		}
		last, sentAt = submission, time.Now()
		return submission.Status == Done, send(Update{Submission: submission, Events: events})
	})
}

// news reads a watched submission again. Of one that still waits, only the place can have moved unannounced.
func (s *Service) news(ctx context.Context, actor access.Actor, id uuid.UUID, after int64, last Submission, quiet bool) (Submission, []Event, error) {
	if quiet && last.Status == Queued {
		if place, err := s.positions.Of(ctx, last.judgingID); place > 0 || err != nil {
			last.Progress.QueuePosition = place
			return last, nil, err
		}
	}
	submission, err := s.Get(ctx, actor, id)
	if err != nil {
		return Submission{}, nil, err
	}
	events, err := s.events(ctx, id, submission.judgingID, after)
	return submission, events, err
}
