package webhooks

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// DefaultOverlapHours is how long a replaced secret goes on signing, unless its owner says.
const DefaultOverlapHours = 24

const (
	secretBytes      = 32
	mostOverlapHours = 30 * 24
	mostOldSecrets   = 10 // each lengthens the header
	// keyInterval is how often a server says that its keys are still in use.
	keyInterval = 5 * time.Minute
)

var errNoKey = fault.New(fault.Unavailable,
	"this server has no key with which to seal a webhook's secret: ask its operator to set GAVEL_SECRET_KEY, or to give it a --data-dir that it can write to")

// UseKeys gives the service this server's keys, and seals the secrets that an earlier release stored. Call it first.
func (s *Service) UseKeys(ctx context.Context, texts []string) (err error) {
	if s.keys, err = DeriveKeys(texts); err != nil || len(s.keys) == 0 {
		return err
	}
	if err := s.shareSecrets(ctx); err != nil {
		return err
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		unsealed, err := q.TakeUnsealedSecrets(ctx)
		for i := 0; i < len(unsealed) && err == nil; i++ {
			err = s.keepSecret(ctx, q, unsealed[i].ID, unsealed[i].Secret)
		}
		return err
	})
}

// ShareSecrets seals the secrets that this server can open for the servers that join it, until ctx ends.
func (s *Service) ShareSecrets(ctx context.Context) {
	changed, unsubscribe := s.hub.Subscribe(store.SecretsTopic)
	defer unsubscribe()
	for len(s.keys) > 0 && ctx.Err() == nil {
		if err := s.shareSecrets(ctx); err != nil && ctx.Err() == nil {
			s.logger.WarnContext(ctx, "cannot share webhooks' secrets with other servers; trying again later", "error", err)
		}
		select {
		case <-changed:
		case <-time.After(keyInterval):
		case <-ctx.Done():
		}
	}
}

func (s *Service) shareSecrets(ctx context.Context) error {
	if err := s.store.AnnounceServerKeys(ctx, s.keys.Public()); err != nil {
		return err
	}
	lacking, err := s.store.ListSecretsToShare(ctx, s.keys.Public())
	if err != nil {
		return err
	}
	for _, row := range lacking {
		// A damaged one must not hold up the others. Its webhook's log tells of it.
		if secret, damage := s.keys.open(row.WebhookID, row.Sealed); damage == nil && err == nil {
			err = addCopy(ctx, s.store.Queries, row.PublicKey, row.WebhookID, row.ID, secret)
		}
	}
	return err
}

func addCopy(ctx context.Context, q *store.Queries, publicKey []byte, hook, id uuid.UUID, secret string) error {
	sealed, err := seal(publicKey, hook, secret)
	if err != nil {
		return err
	}
	return q.AddSealedSecret(ctx, store.AddSealedSecretParams{SecretID: id, PublicKey: publicKey, Sealed: sealed})
}

// keepSecret stores a webhook's current secret, for this server and the others.
func (s *Service) keepSecret(ctx context.Context, q *store.Queries, hook uuid.UUID, secret string) error {
	if len(s.keys) == 0 {
		return errNoKey
	}
	id := store.NewID()
	if err := q.AddWebhookSecret(ctx, store.AddWebhookSecretParams{ID: id, WebhookID: hook}); err != nil {
		return err
	}
	recipients, err := q.ListServerKeys(ctx)
	for _, publicKey := range append(recipients, s.keys.Public()...) {
		if err == nil {
			err = addCopy(ctx, q, publicKey, hook, id, secret)
		}
	}
	return err
}

// issueSecret gives a webhook a new secret, and returns it with that.
func (s *Service) issueSecret(ctx context.Context, q *store.Queries, id uuid.UUID) (Webhook, error) {
	random := make([]byte, secretBytes)
	_, _ = rand.Read(random) // It never fails.
	secret := "whsec_" + base64.StdEncoding.EncodeToString(random)
	if err := s.keepSecret(ctx, q, id, secret); err != nil {
		return Webhook{}, err
	}
	hook, err := s.read(ctx, q, id)
	hook.Secret = secret
	return hook, err
}

// RotateSecret gives a webhook a new secret. Its earlier ones sign beside it for at most overlapHours.
func (s *Service) RotateSecret(ctx context.Context, actor access.Actor, id uuid.UUID, overlapHours int) (Webhook, error) {
	hook, err := s.find(ctx, actor, access.Manage, id)
	if err != nil {
		return Webhook{}, err
	}
	if overlapHours < 0 || overlapHours > mostOverlapHours {
		return Webhook{}, fault.Field("overlap_hours", "overlap_hours must be from 0 to %d", mostOverlapHours)
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if found, err := q.LockWebhook(ctx, id); err != nil {
			return err
		} else if found == 0 {
			return errNoWebhook(id)
		}
		old, err := q.RetireWebhookSecrets(ctx, store.RetireWebhookSecretsParams{WebhookID: id, OverlapHours: overlapHours})
		if err != nil {
			return err
		}
		if old > mostOldSecrets {
			return fault.New(fault.Conflict,
				"%d earlier secrets of this webhook still sign, which is the limit: wait until one ends, or end them all by choosing no overlap", mostOldSecrets)
		}
		if hook, err = s.issueSecret(ctx, q, id); err != nil {
			return err
		}
		if err := resumeDeliveries(ctx, q, id); err != nil { // It may have been locked.
			return err
		}
		return hook.record(ctx, q, actor, "webhook_secret_rotated", "Changed the secret of a webhook to ")
	})
	return hook, err
}

// secretsOf returns those that sign a delivery, the newest first.
func (s *Service) secretsOf(d store.ClaimDeliveryRow) (secrets []string, err error) {
	if d.UnsealedSecret != "" {
		return []string{d.UnsealedSecret}, nil
	}
	err = errNoKey
	for _, sealed := range d.SealedSecrets {
		var secret string
		if secret, err = s.keys.open(*d.WebhookID, sealed); err == nil {
			secrets = append(secrets, secret)
		}
	}
	if len(secrets) == 0 {
		return nil, err
	}
	return secrets, nil
}
