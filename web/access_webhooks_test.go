package web_test

import (
	"github.com/google/uuid"

	"gavel/web/internal/app/access"
)

func init() { areas = append(areas, webhooksArea) }

func webhooksArea(s *fixture) []step {
	ctx, use := s.Context(), s.App.Webhooks
	// The fixture's webhooks are paused, so nothing is ever sent.
	paused := func(owner access.Actor, address string) uuid.UUID {
		hook := must(use.Create(ctx, owner, address))
		s.secrets[hook.Secret] = nil
		return must(use.SetPaused(ctx, owner, hook.ID, new(true))).ID
	}
	teacher := s.users[instructor].Actor
	hook := paused(teacher, "https://hooks.invalid/A-TEACHERS-HOOK")
	s.thing("webhook", hook)
	s.thing("admins-webhook", paused(s.users[admin].Actor, "https://hooks.invalid/AN-ADMINS-HOOK"))
	s.thing("delivery", must(use.SendTest(ctx, teacher, hook)))
	s.things["spare-webhook"] = func() string { return paused(teacher, "https://hooks.invalid/spare").String() }
	s.secrets["A-TEACHERS-HOOK"] = []visitor{instructor, admin}
	s.secrets["AN-ADMINS-HOOK"] = []visitor{admin}
	ofAdmin := func(ok int) statuses { return statuses{401, 403, 403, 404, ok} }

	return []step{
		{"POST /api/v1/webhooks", `{"url": "http://127.0.0.1/"}`, staff(422)},
		{"GET /api/v1/webhooks", "", staff(200)},
		{"GET /api/v1/webhooks/{webhook}", "", staff(200)},
		{"GET /api/v1/webhooks/{admins-webhook}", "", ofAdmin(200)},
		{"PATCH /api/v1/webhooks/{admins-webhook}", `{"paused": true}`, ofAdmin(200)},
		{"POST /api/v1/webhooks/{admins-webhook}/test", "", ofAdmin(202)},
		{"POST /api/v1/webhooks/{admins-webhook}/rotate-secret", "", ofAdmin(200)},
		{"GET /api/v1/webhooks/{admins-webhook}/deliveries", "", ofAdmin(200)},
		{"POST /api/v1/webhooks/{webhook}/deliveries/{delivery}/redeliver", "", staff(202)},
		{"POST /api/v1/webhooks/{admins-webhook}/deliveries/{delivery}/redeliver", "", staff(404)},
		{"DELETE /api/v1/webhooks/{spare-webhook}", "", staff(204)},

		{"GET /webhooks", "", staff(200)},
		{"POST /webhooks", "url=http://127.0.0.1/", staff(422)},
		{"GET /webhooks/{webhook}", "", staff(200)},
		{"GET /webhooks/{admins-webhook}", "", ofAdmin(200)},
		{"POST /webhooks/{admins-webhook}/pause", "paused=true", ofAdmin(303)},
		{"POST /webhooks/{admins-webhook}/rotate-secret", "overlap_hours=0", ofAdmin(200)},
		{"POST /webhooks/{admins-webhook}/test", "", ofAdmin(303)},
		{"POST /webhooks/{webhook}/deliveries/{delivery}/redeliver", "", staff(303)},
		{"POST /webhooks/{spare-webhook}/delete", "", staff(303)},
		{"POST /webhooks/{admins-webhook}/delete", "", ofAdmin(303)},
	}
}
