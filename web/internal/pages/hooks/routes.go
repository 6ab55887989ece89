// Package hooks holds the pages on which staff manage webhooks and read their logs.
package hooks

import (
	"strconv"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/webhooks"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

type handlers struct{ webhooks *webhooks.Service }

// Mount registers the area's routes.
func Mount(r site.Router) {
	h := handlers{r.App.Webhooks}
	r.Get("/webhooks", access.Instructor, site.Fresh(h.showList))
	r.Post("/webhooks", access.Instructor, h.create)
	r.Get("/webhooks/:id", access.Instructor, withID(h.show))
	r.Post("/webhooks/:id/pause", access.Instructor, withID(h.pause))
	r.Post("/webhooks/:id/rotate-secret", access.Instructor, withID(h.rotateSecret))
	r.Post("/webhooks/:id/test", access.Instructor, withID(h.test))
	r.Post("/webhooks/:id/delete", access.Instructor, withID(h.delete))
	r.Post("/webhooks/:id/deliveries/:event/redeliver", access.Instructor, withID(h.redeliver))
}

func hookPath(id uuid.UUID) string { return "/webhooks/" + id.String() }

func withID(handle func(echo.Context, uuid.UUID) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		id, err := site.ID(c, "webhook")
		if err != nil {
			return err
		}
		return handle(c, id)
	}
}

func (h handlers) showList(c echo.Context, form ui.Form) error {
	page, err := h.webhooks.List(c.Request().Context(), site.Actor(c), site.PageRequest(c))
	if err != nil {
		return err
	}
	return site.Render(c, "Webhooks", ui.Wide, listPage(page.Items, site.Paging(c, "/webhooks", page.Next), form))
}

// create shows the secret in its own answer, because a redirect would have to carry it.
func (h handlers) create(c echo.Context) error {
	hook, err := h.webhooks.Create(c.Request().Context(), site.Actor(c), c.FormValue("url"))
	if err != nil {
		return site.Refuse(c, err, h.showList)
	}
	return site.Render(c, "New webhook", ui.Wide, secretPage(hook))
}

func (h handlers) show(c echo.Context, id uuid.UUID) error {
	ctx, actor, state := c.Request().Context(), site.Actor(c), webhooks.State(c.QueryParam("state"))
	hook, err := h.webhooks.Get(ctx, actor, id)
	if err != nil {
		return err
	}
	log, err := h.webhooks.Deliveries(ctx, actor, id, state, site.PageRequest(c))
	if err != nil {
		return err
	}
	tabs := []ui.Link{{Label: "All", URL: hookPath(id), Current: state == ""}}
	for _, option := range ui.Options(webhooks.States...) {
		tabs = append(tabs, ui.Link{Label: option.Label, URL: hookPath(id) + "?state=" + option.Value, Current: option.Value == string(state)})
	}
	return site.Render(c, "Webhook", ui.Wide, hookPage(hook, tabs, log.Items, site.Paging(c, hookPath(id), log.Next)))
}

func (h handlers) pause(c echo.Context, id uuid.UUID) error {
	paused := c.FormValue("paused") == "true"
	if _, err := h.webhooks.SetPaused(c.Request().Context(), site.Actor(c), id, &paused); err != nil {
		return err
	}
	if paused {
		return site.Redirect(c, hookPath(id), "The webhook is paused. Its events wait until you resume it.")
	}
	return site.Redirect(c, hookPath(id), "The webhook is resumed.")
}

// rotateSecret shows the secret as create does.
func (h handlers) rotateSecret(c echo.Context, id uuid.UUID) error {
	overlap, err := strconv.Atoi(c.FormValue("overlap_hours"))
	if err != nil {
		return fault.New(fault.Invalid, "choose how long the present secret goes on signing")
	}
	hook, err := h.webhooks.RotateSecret(c.Request().Context(), site.Actor(c), id, overlap)
	if err != nil {
		return err
	}
	return site.Render(c, "New secret", ui.Wide, secretPage(hook))
}

func (h handlers) test(c echo.Context, id uuid.UUID) error {
	if _, err := h.webhooks.SendTest(c.Request().Context(), site.Actor(c), id); err != nil {
		return err
	}
	return site.Redirect(c, hookPath(id), "A test event is queued. Reload to see how it went.")
}

func (h handlers) delete(c echo.Context, id uuid.UUID) error {
	if err := h.webhooks.Delete(c.Request().Context(), site.Actor(c), id); err != nil {
		return err
	}
	return site.Redirect(c, "/webhooks", "The webhook is deleted.")
}

func (h handlers) redeliver(c echo.Context, id uuid.UUID) error {
	event, err := uuid.Parse(c.Param("event"))
	if err != nil {
		return fault.New(fault.NotFound, "there is no such event")
	}
	if err := h.webhooks.Redeliver(c.Request().Context(), site.Actor(c), id, event); err != nil {
		return err
	}
	return site.Redirect(c, hookPath(id), "The event is queued again. Reload to see how it went.")
}
