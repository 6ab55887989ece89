//go:build linux

package main

import (
	"context"
	"encoding/json"
	"io"
	"maps"
	"net"
	"net/http"
	"sync"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"gavel/cmd/internal/rig"
)

// delivery is one request to the webhook.
type delivery struct {
	eventID, verdict string
	signed           bool
}

// receiver keeps what the webhook is sent, by submission.
type receiver struct {
	server   *http.Server
	verifier *standardwebhooks.Webhook

	mu         sync.Mutex
	deliveries map[string][]delivery
}

func startReceiver(ctx context.Context, owner rig.Client) (*receiver, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, loopback.network, loopback.address)
	if err != nil {
		return nil, err
	}
	r := &receiver{deliveries: map[string][]delivery{}}
	var webhook struct{ Secret string }
	if err = owner.Call(ctx, http.MethodPost, "/webhooks", map[string]string{"url": "http://" + listener.Addr().String()}, &webhook); err == nil {
		r.verifier, err = standardwebhooks.NewWebhook(webhook.Secret)
	}
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	r.server = &http.Server{Handler: r, ReadHeaderTimeout: time.Minute}
	go func() { _ = r.server.Serve(listener) }() // A failure shows as missing webhooks.
	return r, nil
}

func (r *receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(request.Body)
	if err != nil { // The sender was killed.
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	var event struct{ Data struct{ ID, Verdict string } }
	_ = json.Unmarshal(body, &event) // Nonsense is filed under no submission, which is a breach.
	r.mu.Lock()
	defer r.mu.Unlock()
	r.deliveries[event.Data.ID] = append(r.deliveries[event.Data.ID], delivery{
		eventID: request.Header.Get("webhook-id"), verdict: event.Data.Verdict, signed: r.verifier.Verify(body, request.Header) == nil,
	})
}

func (r *receiver) received() map[string][]delivery {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.deliveries)
}
