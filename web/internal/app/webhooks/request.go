package webhooks

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"gavel/store"
)

// No retry mends these.
var (
	errNotPermitted = errors.New("not sent, because the webhook's owner may no longer see this")
	errGone         = errors.New("not sent, because what it reports has been deleted")
)

// CarryCallbacks names the maker of a Judge0 callback's body, which is given the execution's task. Call it before jobs run.
func (s *Service) CarryCallbacks(body func(context.Context, uuid.UUID) ([]byte, error)) {
	s.callbackBody = body
}

func (s *Service) request(ctx context.Context, d store.ClaimDeliveryRow) (*http.Request, error) {
	if !d.IsCallback {
		return s.signedRequest(ctx, d)
	}
	body, err := s.callbackBody(ctx, *d.Subject)
	if store.IsNotFound(err) {
		return nil, errGone
	}
	if err != nil {
		return nil, err
	}
	return jsonRequest(ctx, http.MethodPut, d.URL, body)
}

func (s *Service) signedRequest(ctx context.Context, d store.ClaimDeliveryRow) (*http.Request, error) {
	if !d.Permitted {
		return nil, errNotPermitted
	}
	body, err := json.Marshal(Event{d.Type, d.CreatedAt.UTC(), d.Data})
	if err != nil {
		return nil, err
	}
	secrets, err := s.secretsOf(d)
	if err != nil {
		return nil, err
	}
	now, signatures := time.Now(), make([]string, len(secrets))
	for i, secret := range secrets {
		signer, err := standardwebhooks.NewWebhook(secret)
		if err != nil {
			return nil, err
		}
		if signatures[i], err = signer.Sign(d.ID.String(), now, body); err != nil {
			return nil, err
		}
	}
	request, err := jsonRequest(ctx, http.MethodPost, d.URL, body)
	if err != nil {
		return nil, err
	}
	request.Header.Set(standardwebhooks.HeaderWebhookID, d.ID.String())
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	return request, nil
}

func jsonRequest(ctx context.Context, method, address string, body []byte) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Gavel")
	return request, nil
}
