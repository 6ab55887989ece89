-- name: AnnounceServerKeys :exec
-- A key that has been out of use for an hour gets no more copies.
WITH retired AS (
    DELETE FROM server_keys old WHERE old.seen_at < now() - interval '1 hour' AND old.public_key <> ALL (@keys::bytea[])
)
INSERT INTO server_keys (public_key)
SELECT k FROM unnest(@keys::bytea[]) k
WHERE NOT EXISTS (SELECT FROM server_keys s WHERE s.public_key = k AND s.seen_at > now() - interval '5 minutes') ORDER BY 1
ON CONFLICT (public_key) DO UPDATE SET seen_at = now();

-- name: ListServerKeys :many
SELECT public_key FROM server_keys;

-- name: TakeUnsealedSecrets :many
WITH plain AS (SELECT w.id, w.secret FROM webhooks w WHERE w.secret IS NOT NULL ORDER BY w.id FOR NO KEY UPDATE)
UPDATE webhooks SET secret = NULL FROM plain WHERE webhooks.id = plain.id RETURNING plain.id, plain.secret::text AS secret;

-- name: LockWebhook :execrows
SELECT id FROM webhooks WHERE id = $1 FOR NO KEY UPDATE;

-- name: RetireWebhookSecrets :one
-- It counts those that still sign afterwards.
WITH retired AS (
    UPDATE webhook_secrets SET expires_at = least(expires_at, now() + make_interval(hours => @overlap_hours::integer))
    WHERE webhook_id = @webhook_id RETURNING expires_at
)
SELECT count(*) FROM retired WHERE expires_at > now();

-- name: AddWebhookSecret :exec
INSERT INTO webhook_secrets (id, webhook_id) VALUES ($1, $2);

-- name: AddSealedSecret :exec
INSERT INTO sealed_secrets (secret_id, public_key, sealed)
SELECT s.id, @public_key, @sealed FROM webhook_secrets s WHERE s.id = @secret_id FOR KEY SHARE
ON CONFLICT DO NOTHING;

-- name: ListSecretsToShare :many
-- Each secret that these keys open, once for each server's key that has no copy of it.
SELECT DISTINCT ON (s.id, k.public_key) s.id, s.webhook_id, own.sealed, k.public_key
FROM webhook_secrets s
JOIN sealed_secrets own ON own.secret_id = s.id AND own.public_key = ANY (@keys::bytea[])
CROSS JOIN server_keys k
WHERE NOT EXISTS (SELECT FROM sealed_secrets theirs WHERE theirs.secret_id = s.id AND theirs.public_key = k.public_key);

-- name: CountLockedWebhooks :one
SELECT count(*) FROM webhooks w WHERE NOT can_sign(w.id, @keys::bytea[]);

-- name: DeleteExpiredWebhookSecrets :execrows
DELETE FROM webhook_secrets WHERE id IN (
    SELECT old.id FROM webhook_secrets old WHERE old.expires_at < now() LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);
