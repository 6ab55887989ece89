package webhooks

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// State says how far a delivery has come.
type State string

// The states.
const (
	Pending   State = "pending"
	Delivered State = "delivered"
	Failed    State = "failed"
)

// States lists every state.
var States = []State{Pending, Delivered, Failed}

// Event is the body of a webhook's request.
type Event struct {
	Type      string          `json:"type"`
	Timestamp time.Time       `json:"timestamp"`
	Data      json.RawMessage `json:"data"`
}

// Delivery is an event on its way to a webhook. Its ID is the event's.
type Delivery struct {
	ID          uuid.UUID
	Event       Event
	Submission  *uuid.UUID
	State       State
	NextAttempt *time.Time
	Attempts    []Attempt

	position int64
}

// Attempt is one request. It has the receiver's Status, or else an Error.
type Attempt struct {
	At         time.Time
	DurationMS int
	Status     *int
	Error      string
}

// Deliveries returns a webhook's log, newest first, without events of submissions that the actor may no longer see.
// An empty state selects all.
func (s *Service) Deliveries(ctx context.Context, actor access.Actor, hook uuid.UUID, state State, page paging.Request) (paging.Page[Delivery], error) {
	before, pageErr := page.Before()
	found, err := s.Get(ctx, actor, hook)
	if err = cmp.Or(err, pageErr); err != nil {
		return paging.Page[Delivery]{}, err
	}
	if state != "" && !slices.Contains(States, state) {
		return paging.Page[Delivery]{}, fault.Field("state", "state %.40q is not one of %s", string(state), States)
	}
	rows, err := s.store.ListDeliveries(ctx, store.ListDeliveriesParams{
		WebhookID: hook, Reader: actor.ID, State: string(state), Before: before, RowLimit: page.Rows(),
	})
	if err != nil {
		return paging.Page[Delivery]{}, err
	}
	deliveries, err := s.withAttempts(ctx, found, rows)
	return paging.Cut(page, deliveries, func(d Delivery) string { return strconv.FormatInt(d.position, 10) }), err
}

func (s *Service) withAttempts(ctx context.Context, hook Webhook, rows []store.Delivery) ([]Delivery, error) {
	logged, err := s.store.ListDeliveryAttempts(ctx, paging.Map(rows, func(row store.Delivery) uuid.UUID { return row.ID }))
	attempts := map[uuid.UUID][]Attempt{}
	for _, a := range logged {
		attempts[a.DeliveryID] = append(attempts[a.DeliveryID], Attempt{At: a.StartedAt, DurationMS: a.DurationMS, Status: a.Status, Error: a.Error})
	}
	return paging.Map(rows, func(row store.Delivery) Delivery {
		delivery := Delivery{
			ID: row.ID, Event: Event{row.Type, row.CreatedAt.UTC(), row.Data}, Submission: row.Subject,
			State: State(row.State), Attempts: attempts[row.ID], position: row.Position,
		}
		if delivery.State == Pending {
			delivery.NextAttempt = &row.DueAt
			if hook.HeldUntil != nil && hook.HeldUntil.After(row.DueAt) {
				delivery.NextAttempt = hook.HeldUntil
			}
		}
		return delivery
	}), err
}

// SendTest queues an event that stands for no submission, and returns its ID.
func (s *Service) SendTest(ctx context.Context, actor access.Actor, hook uuid.UUID) (uuid.UUID, error) {
	if _, err := s.find(ctx, actor, access.Manage, hook); err != nil {
		return uuid.Nil, err
	}
	var id uuid.UUID
	err := s.store.InTx(ctx, func(q *store.Queries) (err error) {
		id, err = q.CreateTestDelivery(ctx, store.CreateTestDeliveryParams{
			WebhookID: hook, Type: "webhook.test", Data: fmt.Appendf(nil, `{"webhook": "%s"}`, hook),
		})
		if err != nil {
			return err
		}
		return q.AddJobs(ctx, store.Deliver, id)
	})
	if store.IsNotFound(err) {
		return uuid.Nil, errNoWebhook(hook)
	}
	return id, err
}

// Redeliver sends an event again under its ID, with a fresh round of retries.
func (s *Service) Redeliver(ctx context.Context, actor access.Actor, hook, event uuid.UUID) error {
	if _, err := s.find(ctx, actor, access.Manage, hook); err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		found, err := q.Redeliver(ctx, store.RedeliverParams{ID: event, WebhookID: hook, Reader: actor.ID})
		if err != nil || found == 0 {
			return cmp.Or[error](err, fault.New(fault.NotFound, "this webhook has no event %s", event))
		}
		return q.AddJobs(ctx, store.Deliver, event)
	})
}
