// Package webhooks tells other systems of verdicts. A job turns each verdict into deliveries, and each delivery has a job
// that sees to its attempts. Judge0 callbacks are deliveries too.
package webhooks

import (
	"cmp"
	"context"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/outbound"
)

const mostPerOwner = 20

// Service keeps webhooks and sends their events.
type Service struct {
	store        *store.Store
	hub          *store.Hub
	guard        *outbound.Guard
	logger       *slog.Logger
	keys         Keys
	senders      *senders
	callbackBody func(context.Context, uuid.UUID) ([]byte, error)
}

// New returns the service. Nothing is sent until jobs run.
func New(db *store.Store, hub *store.Hub, guard *outbound.Guard, logger *slog.Logger) *Service {
	return &Service{store: db, hub: hub, guard: guard, logger: logger, senders: newSenders()}
}

// Webhook is an address that is told of the verdicts that its owner may see. Secret is set only when it is new.
type Webhook struct {
	ID           uuid.UUID
	Owner        string
	URL          string
	Secret       string
	Paused       bool
	Gone         bool       // paused because its receiver answered 410
	Locked       bool       // no key of this server opens its secret
	HeldUntil    *time.Time // its receiver has asked to be left alone
	OverlapUntil *time.Time // an earlier secret signs too
	CreatedAt    time.Time

	ownerID uuid.UUID
}

func webhookFrom(row store.GetWebhookRow) Webhook {
	hook := Webhook{
		ID: row.ID, Owner: row.Username, URL: row.URL, Paused: row.Paused, Gone: row.Gone, Locked: !row.CanSign,
		OverlapUntil: row.OverlapUntil, CreatedAt: row.CreatedAt, ownerID: row.OwnerID,
	}
	if row.HeldUntil != nil && row.HeldUntil.After(time.Now()) {
		hook.HeldUntil = row.HeldUntil
	}
	return hook
}

func (s *Service) read(ctx context.Context, q *store.Queries, id uuid.UUID) (Webhook, error) {
	row, err := q.GetWebhook(ctx, store.GetWebhookParams{ID: id, Keys: s.keys.Public()})
	if store.IsNotFound(err) {
		return Webhook{}, errNoWebhook(id)
	}
	return webhookFrom(row), err
}

// Host is the part of the URL that holds no secret.
func (w Webhook) Host() string {
	u, err := url.Parse(w.URL)
	if err != nil {
		return ""
	}
	return u.Host
}

// Create adds a webhook of the actor's. Like a token, it is a lasting way to read, so it takes both scopes.
func (s *Service) Create(ctx context.Context, actor access.Actor, address string) (Webhook, error) {
	if err := cmp.Or(actor.Require(access.Instructor, access.Manage), actor.Require(access.Instructor, access.Read)); err != nil {
		return Webhook{}, err
	}
	if address = strings.TrimSpace(address); address == "" {
		return Webhook{}, fault.Field("url", "url is missing: say where events should go")
	}
	if err := s.guard.Check(address); err != nil {
		return Webhook{}, fault.Field("url", "url is refused: %s", err)
	}
	row := store.CreateWebhookParams{ID: store.NewID(), OwnerID: actor.ID, URL: address, Most: mostPerOwner}
	var hook Webhook
	err := s.store.InTx(ctx, func(q *store.Queries) error {
		created, err := q.CreateWebhook(ctx, row)
		if err != nil {
			return err
		}
		if created == 0 {
			return fault.New(fault.Conflict, "you have %d webhooks, which is the limit: delete one first", mostPerOwner)
		}
		if hook, err = s.issueSecret(ctx, q, row.ID); err != nil {
			return err
		}
		return hook.record(ctx, q, actor, "webhook_created", "Added a webhook to ")
	})
	return hook, err
}

func (w Webhook) record(ctx context.Context, q *store.Queries, actor access.Actor, action, summary string) error {
	return audit.Record(ctx, q, actor, audit.Change{
		Area: audit.Accounts, Action: action, Summary: summary + strings.ToValidUTF8(w.Host(), "?"), User: w.ownerID,
	})
}

// List returns the actor's webhooks, or everyone's to an administrator, oldest first.
func (s *Service) List(ctx context.Context, actor access.Actor, page paging.Request) (paging.Page[Webhook], error) {
	after, pageErr := page.ID()
	if err := cmp.Or(actor.Require(access.Instructor, access.Read), pageErr); err != nil {
		return paging.Page[Webhook]{}, err
	}
	rows, err := s.store.ListWebhooks(ctx, store.ListWebhooksParams{
		OfAll: actor.Is(access.Admin), OwnerID: actor.ID, After: after, RowLimit: page.Rows(), Keys: s.keys.Public(),
	})
	hooks := paging.Map(rows, func(row store.ListWebhooksRow) Webhook { return webhookFrom(store.GetWebhookRow(row)) })
	return paging.Cut(page, hooks, func(w Webhook) string { return w.ID.String() }), err
}

// Get returns a webhook to its owner or an administrator.
func (s *Service) Get(ctx context.Context, actor access.Actor, id uuid.UUID) (Webhook, error) {
	return s.find(ctx, actor, access.Read, id)
}

func (s *Service) find(ctx context.Context, actor access.Actor, scope access.Scope, id uuid.UUID) (Webhook, error) {
	if err := actor.Require(access.Instructor, scope); err != nil {
		return Webhook{}, err
	}
	hook, err := s.read(ctx, s.store.Queries, id)
	if err == nil && hook.ownerID != actor.ID && !actor.Is(access.Admin) {
		return Webhook{}, errNoWebhook(id)
	}
	return hook, err
}

func errNoWebhook(id uuid.UUID) error { return fault.New(fault.NotFound, "there is no webhook %s", id) }

// SetPaused holds a webhook's events back, or lets them go at once, whatever its receiver has asked.
func (s *Service) SetPaused(ctx context.Context, actor access.Actor, id uuid.UUID, paused *bool) (Webhook, error) {
	if _, err := s.find(ctx, actor, access.Manage, id); err != nil {
		return Webhook{}, err
	}
	if paused == nil {
		return Webhook{}, fault.Field("paused", "paused is missing: give true or false")
	}
	err := s.store.InTx(ctx, func(q *store.Queries) error {
		if err := q.PauseWebhook(ctx, store.PauseWebhookParams{ID: id, Paused: *paused}); err != nil || *paused {
			return err
		}
		return resumeDeliveries(ctx, q, id)
	})
	if err != nil {
		return Webhook{}, err
	}
	return s.read(ctx, s.store.Queries, id)
}

// resumeDeliveries gives a webhook's events new jobs, because their own have ended or are snoozed.
func resumeDeliveries(ctx context.Context, q *store.Queries, hook uuid.UUID) error {
	pending, err := q.ListPendingDeliveries(ctx, hook)
	if err != nil {
		return err
	}
	return q.AddJobs(ctx, store.Deliver, pending...)
}

// Delete removes a webhook with its log and its unsent events.
func (s *Service) Delete(ctx context.Context, actor access.Actor, id uuid.UUID) error {
	hook, err := s.find(ctx, actor, access.Manage, id)
	if err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		if err := hook.record(ctx, q, actor, "webhook_deleted", "Deleted a webhook to "); err != nil {
			return err
		}
		return q.DeleteWebhook(ctx, id)
	})
}
