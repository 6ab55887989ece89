package webhooks_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/webhooks"
	"gavel/web/internal/outbound"
)

func TestEarlierSecretsSignUntilTheirOverlapEnds(t *testing.T) {
	s := newFixture(t)
	hook := s.receiver(s.teacher)
	secrets := []string{hook.Secret}
	rotate := func(hours int) {
		hook.Webhook = must(s.hooks.RotateSecret(t.Context(), hook.owner, hook.ID, hours))
		secrets = append(secrets, hook.Secret)
	}
	wantSigners := func(want ...int) {
		t.Helper()
		must(s.hooks.SendTest(t.Context(), hook.owner, hook.ID))
		got := hook.next()
		got.status <- http.StatusOK
		for i, secret := range secrets {
			if signs := must(standardwebhooks.NewWebhook(secret)).Verify(got.body, got.Header) == nil; signs != slices.Contains(want, i) {
				t.Errorf("secret %d signs: %v; want those of %v", i, signs, want)
			}
		}
	}
	rotate(1)
	rotate(24) // It neither ends the first secret nor prolongs it.
	wantSigners(0, 1, 2)
	s.exec("UPDATE webhook_secrets SET expires_at = expires_at - interval '2 hours'")
	wantSigners(1, 2)
	rotate(0)
	wantSigners(3)
}

// otherServer has keys of its own, and sends nothing.
func (s fixture) otherServer(keys ...string) *webhooks.Service {
	other := webhooks.New(s.Store, nil, outbound.New(loopback), s.App.Logger)
	must(0, other.UseKeys(s.t.Context(), keys))
	return other
}

func TestServersWithKeysOfTheirOwnShareSecrets(t *testing.T) {
	s := newFixture(t)
	earlier := s.receiver(s.teacher)
	second := s.otherServer(strings.Repeat("second", 6))
	s.until("the new server is given the secret", func() bool { return !must(second.Get(t.Context(), earlier.owner, earlier.ID)).Locked })

	url, requests := s.listen()
	later := receiver{s, must(second.Create(t.Context(), s.teacher.Actor, url)), s.teacher.Actor, requests}
	must(second.SendTest(t.Context(), later.owner, later.ID))
	later.accept()
}

func TestWithoutItsKeyAWebhookWaitsForANewSecret(t *testing.T) {
	s := newFixture(t)
	hook := s.receiver(s.teacher)
	s.exec("UPDATE sealed_secrets SET public_key = sha256(public_key)") // as if sealed for a server that is gone
	if !must(s.hooks.Get(t.Context(), hook.owner, hook.ID)).Locked {
		t.Error("the webhook is not shown as locked")
	}
	must(s.hooks.SendTest(t.Context(), hook.owner, hook.ID))
	hook.wantNothingClaimed(0, s.receiver(s.teacher))

	_, err := s.otherServer().RotateSecret(t.Context(), hook.owner, hook.ID, 0)
	if fault.From(err).Code != fault.Unavailable {
		t.Errorf("a server without a key made a secret: %v", err)
	}
	hook.Webhook = must(s.hooks.RotateSecret(t.Context(), hook.owner, hook.ID, 24))
	hook.accept()
}
