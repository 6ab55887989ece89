package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/webhooks"
)

func (s server) CreateWebhook(c echo.Context) error {
	body, err := readJSON[oapi.NewWebhook](c)
	if err != nil {
		return err
	}
	hook, err := s.app.Webhooks.Create(ctx(c), actor(c), body.URL)
	if err != nil {
		return err
	}
	return created(c, "/webhooks/"+hook.ID.String(), webhookJSON(hook))
}

func (s server) ListWebhooks(c echo.Context, params oapi.ListWebhooksParams) error {
	page, err := s.app.Webhooks.List(ctx(c), actor(c), paging.Request(params))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.WebhookList{Items: paging.Map(page.Items, webhookJSON), Next: orNull(page.Next)})
}

func (s server) GetWebhook(c echo.Context, id uuid.UUID) error {
	hook, err := s.app.Webhooks.Get(ctx(c), actor(c), id)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, webhookJSON(hook))
}

func (s server) UpdateWebhook(c echo.Context, id uuid.UUID) error {
	body, err := readJSON[oapi.WebhookChange](c)
	if err != nil {
		return err
	}
	hook, err := s.app.Webhooks.SetPaused(ctx(c), actor(c), id, body.Paused)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, webhookJSON(hook))
}

func (s server) RotateWebhookSecret(c echo.Context, id uuid.UUID, params oapi.RotateWebhookSecretParams) error {
	overlap := webhooks.DefaultOverlapHours
	if params.OverlapHours != nil {
		overlap = *params.OverlapHours
	}
	hook, err := s.app.Webhooks.RotateSecret(ctx(c), actor(c), id, overlap)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, webhookJSON(hook))
}

func (s server) DeleteWebhook(c echo.Context, id uuid.UUID) error {
	if err := s.app.Webhooks.Delete(ctx(c), actor(c), id); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) TestWebhook(c echo.Context, id uuid.UUID) error {
	event, err := s.app.Webhooks.SendTest(ctx(c), actor(c), id)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusAccepted, oapi.QueuedDelivery{ID: event})
}

func (s server) ListDeliveries(c echo.Context, id uuid.UUID, params oapi.ListDeliveriesParams) error {
	request := paging.Request{Limit: params.Limit, Cursor: params.Cursor}
	page, err := s.app.Webhooks.Deliveries(ctx(c), actor(c), id, webhooks.State(params.State), request)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.DeliveryList{Items: paging.Map(page.Items, deliveryJSON), Next: orNull(page.Next)})
}

func (s server) Redeliver(c echo.Context, id, event uuid.UUID) error {
	if err := s.app.Webhooks.Redeliver(ctx(c), actor(c), id, event); err != nil {
		return err
	}
	return c.JSON(http.StatusAccepted, oapi.QueuedDelivery{ID: event})
}

func webhookJSON(hook webhooks.Webhook) oapi.Webhook {
	return oapi.Webhook{
		ID: hook.ID, Secret: hook.Secret, Owner: hook.Owner, URL: hook.URL, Paused: hook.Paused, Gone: hook.Gone, Locked: hook.Locked,
		HeldUntil: hook.HeldUntil, OverlapUntil: hook.OverlapUntil, CreatedAt: hook.CreatedAt,
	}
}

func deliveryJSON(d webhooks.Delivery) oapi.Delivery {
	return oapi.Delivery{
		ID: d.ID, Type: d.Event.Type, Timestamp: d.Event.Timestamp, Data: d.Event.Data,
		State: oapi.DeliveryState(d.State), NextAttemptAt: d.NextAttempt,
		Attempts: paging.Map(d.Attempts, func(a webhooks.Attempt) oapi.DeliveryAttempt {
			return oapi.DeliveryAttempt{At: a.At, DurationMs: a.DurationMS, Status: a.Status, Error: orNull(a.Error)}
		}),
	}
}
