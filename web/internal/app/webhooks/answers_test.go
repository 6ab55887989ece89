package webhooks_test

import (
	"net/http"
	"testing"
	"time"

	"gavel/web/internal/app/webhooks"
)

// refuse answers the next request, and returns the webhook and its event once that is logged.
func (r receiver) refuse(status int, retryAfter string) (webhooks.Webhook, webhooks.Delivery) {
	r.t.Helper()
	got := r.next()
	got.reply.Set("Retry-After", retryAfter)
	got.status <- status
	r.until("the attempt is logged", func() bool { return len(r.log("")[0].Attempts) > 0 })
	return must(r.hooks.Get(r.t.Context(), r.owner, r.ID)), r.log("")[0]
}

// wantNothingClaimed lets another webhook's event through, by when the server has looked at all that is due.
func (r receiver) wantNothingClaimed(claims int64, other receiver) {
	r.t.Helper()
	r.exec("UPDATE deliveries SET due_at = now() WHERE state = 'pending'")
	r.hurry()
	must(r.hooks.SendTest(r.t.Context(), other.owner, other.ID))
	other.accept()
	if got := r.exec("SELECT FROM deliveries, generate_series(1, claim) WHERE webhook_id = $1", r.ID); got != claims {
		r.t.Errorf("%d requests were made, want %d", got, claims)
	}
}

func TestAReceiverCanAskForNoMoreOrForARest(t *testing.T) {
	s := newFixture(t)
	other := s.receiver(s.teacher)
	for _, status := range []int{http.StatusGone, http.StatusTooManyRequests} {
		hook := s.receiver(s.teacher)
		must(s.hooks.SendTest(t.Context(), hook.owner, hook.ID))
		now, _ := hook.refuse(status, "3600")
		if gone := status == http.StatusGone; now.Paused != gone || now.Gone != gone || (now.HeldUntil == nil) != gone {
			t.Errorf("after %d the webhook is %+v", status, now)
		}
		must(s.hooks.SendTest(t.Context(), hook.owner, hook.ID))
		hook.wantNothingClaimed(1, other)

		if now = must(s.hooks.SetPaused(t.Context(), hook.owner, hook.ID, new(false))); now.Gone || now.HeldUntil != nil {
			t.Errorf("resumed, the webhook is %+v", now)
		}
		hook.accept()
		hook.accept()
		hook.await(2, webhooks.Delivered)
	}
}

func TestRetryAfterSetsTheNextAttempt(t *testing.T) {
	s := newFixture(t)
	for _, c := range []struct {
		status     int
		retryAfter string
		wait       time.Duration
		holdsAll   bool
	}{
		{429, "3600", time.Hour, true},
		{503, time.Now().Add(5 * time.Hour).UTC().Format(http.TimeFormat), 5 * time.Hour, true},
		{504, "99999999999999999999999", 24 * time.Hour, true},
		{500, "7200", 2 * time.Hour, false},
		{429, "-5", 0, true},
		{502, "soon", 0, true},
		{503, "Mon, 02 Jan 2006 15:04:05 GMT", 0, false},
	} {
		hook := s.receiver(s.teacher)
		must(s.hooks.SendTest(t.Context(), hook.owner, hook.ID))
		_, event := hook.refuse(c.status, c.retryAfter)
		const slack = 5 * time.Minute
		if wait := time.Until(*event.NextAttempt); wait < c.wait-slack || wait > c.wait*11/10+slack {
			t.Errorf("after %d with %q the event waits %v", c.status, c.retryAfter, wait)
		}
		if held := s.exec("SELECT FROM webhooks WHERE id = $1 AND held_until IS NOT NULL", hook.ID) == 1; held != c.holdsAll {
			t.Errorf("after %d with %q, the other events are held: %v", c.status, c.retryAfter, held)
		}
	}
}
