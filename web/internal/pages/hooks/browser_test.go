package hooks_test

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

func TestWebhooksInBrowser(t *testing.T) {
	site := webtest.Start(t, func(config *web.Config) { config.WebhookAllow = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")} })
	site.AddUser(t, "root", access.Admin)
	var requests atomic.Int32
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		switch requests.Add(1) {
		case 1:
			w.WriteHeader(http.StatusServiceUnavailable)
		case 3:
			w.WriteHeader(http.StatusGone)
		}
	}))
	defer receiver.Close()
	b := browsertest.New(t, site.URL)
	reloadUntil := func(text string) {
		t.Helper()
		for start := time.Now(); !slices.ContainsFunc(b.Texts("td"), func(cell string) bool { return strings.Contains(cell, text) }); b.Reload() {
			if time.Since(start) > time.Minute {
				t.Fatalf("the log never shows %q", text)
			}
		}
	}
	b.Visit("/webhooks")
	b.Fill("Username", "root")
	b.Fill("Password", webtest.Password)
	b.PressEnter()
	b.See("No webhooks yet")
	b.Fill("URL", "http://10.0.0.7/gavel")
	b.PressEnter()
	b.See("--webhook-allow")
	b.Fill("URL", receiver.URL+"/"+strings.Repeat("long", 30))
	b.PressEnter()
	b.See("whsec_")

	b.Click("Go to the webhook")
	b.Click("Send a test event")
	reloadUntil("503 Service Unavailable")
	b.Click("Redeliver")
	reloadUntil("200 OK")
	b.Toggle("#secret summary")
	b.Click("Make a new secret")
	b.See("whsec_", "The earlier secret signs each event too")
	b.Click("Go to the webhook")
	b.Click("Send a test event")
	reloadUntil("410 Gone")
	b.Reload()
	b.See("asks for no more events")
	b.Toggle("#secret summary")
	b.Audit("webhook-gone")
	b.Click("Resume")
	b.Click("Pause")
	b.Click("Send a test event")
	b.See("Delivered", "Waits until the webhook is resumed")
	b.Toggle("summary")
	b.Audit("webhook")
	b.Visit("/webhooks")
	b.See("Paused")
	b.Audit("webhooks")

	b.Click(strings.TrimPrefix(receiver.URL, "http://"))
	b.Click("Resume")
	b.See("Active")
	b.Toggle("#delete summary")
	b.Click("Delete webhook")
	b.See("No webhooks yet")
}
