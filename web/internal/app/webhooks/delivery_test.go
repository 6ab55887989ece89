package webhooks_test

import (
	"bytes"
	"net/http"
	"strings"
	"testing"
	"time"

	"gavel/web"
	"gavel/web/internal/app/webhooks"
	"gavel/web/internal/webtest"
)

func TestRetriesAndRedeliveryKeepTheEvent(t *testing.T) {
	s := newFixture(t)
	hook := s.receiver(s.teacher)
	s.answer(s.ada)
	first := hook.next()
	answerTheSame := func(status int) {
		t.Helper()
		again := hook.next()
		if again.id() != first.id() || !bytes.Equal(again.body, first.body) {
			t.Errorf("%s %s came back as %s %s", first.id(), first.body, again.id(), again.body)
		}
		again.status <- status
	}
	first.status <- http.StatusServiceUnavailable
	answerTheSame(http.StatusFound)
	s.until("the second delay is longer", func() bool {
		return s.exec("UPDATE deliveries SET failures = 11, due_at = now() WHERE failures = 2 AND due_at > now() + '3s'") == 1
	})
	s.hurry()
	answerTheSame(http.StatusNotFound)
	failed := hook.await(1, webhooks.Failed)[0]

	must(0, s.hooks.Redeliver(t.Context(), hook.owner, hook.ID, failed.ID))
	answerTheSame(http.StatusOK)
	attempts := hook.await(1, webhooks.Delivered)[0].Attempts
	for i, status := range []int{503, 302, 404, 200} {
		if len(attempts) != 4 || *attempts[i].Status != status || failed.ID.String() != first.id() {
			t.Fatalf("the log of %s: %+v", failed.ID, attempts)
		}
	}
}

func TestASlowReceiverHoldsUpNobodyAndServersShareTheWork(t *testing.T) {
	s := newFixture(t)
	webtest.StartOn(t, s.Store, allowLoopback)
	slow, quick := s.receiver(s.teacher), s.receiver(s.teacher)
	const events, sharesOfTwoServers = 40, 16
	for range events {
		if sent := s.answer(s.ada); quick.accept().Data.ID != sent {
			t.Fatal("an event came twice")
		}
	}
	quick.await(events, webhooks.Delivered)
	if open := len(slow.requests); open == 0 || open > sharesOfTwoServers {
		t.Errorf("the slow receiver has %d requests open", open)
	}
	for range events {
		slow.accept()
	}
	slow.await(events, webhooks.Delivered)
}

func TestALateAttemptCannotUndoANewerOne(t *testing.T) {
	s := newFixture(t)
	hook := s.receiver(s.teacher)
	s.answer(s.ada)
	late := hook.next()
	s.exec("UPDATE deliveries SET due_at = now()") // ends the lease
	s.hurry()
	hook.accept()
	hook.await(1, webhooks.Delivered)
	late.status <- http.StatusInternalServerError
	s.until("both attempts are logged", func() bool { return len(hook.log("")[0].Attempts) == 2 })
	if state := hook.log("")[0].State; state != webhooks.Delivered {
		t.Errorf("it is %s", state)
	}
}

func TestTheGuardHoldsWhenSending(t *testing.T) {
	s := newFixture(t, func(config *web.Config) { config.WebhookAllow = nil })
	hook := s.receiver(s.teacher)
	must(s.hooks.SendTest(t.Context(), hook.owner, hook.ID))
	s.until("an attempt is logged", func() bool { return len(hook.log("")[0].Attempts) > 0 })
	if attempt := hook.log("")[0].Attempts[0]; !strings.Contains(attempt.Error, "--webhook-allow") || len(hook.requests) > 0 {
		t.Errorf("the receiver got %d requests: %+v", len(hook.requests), attempt)
	}
}

func TestALeaseIsShortAndRenewedForASlowReceiver(t *testing.T) {
	s := newFixture(t)
	hook := s.receiver(s.teacher)
	s.answer(s.ada)
	slow := hook.next()
	lease := func() (until time.Time, short bool) {
		must(0, s.sql.QueryRow(t.Context(), "SELECT due_at, due_at < now() + interval '6s' FROM deliveries").Scan(&until, &short))
		return until, short
	}
	first, short := lease()
	if !short {
		t.Errorf("were the server killed, the event would wait until %s", first)
	}
	s.until("the lease is renewed", func() bool { until, _ := lease(); return until.After(first) })
	if len(hook.requests) > 0 || s.exec("SELECT FROM deliveries WHERE claim = 1") != 1 {
		t.Error("the event was claimed again")
	}
	slow.status <- http.StatusNoContent
	hook.await(1, webhooks.Delivered)
}
