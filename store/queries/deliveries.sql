-- name: CreateDelivery :one
INSERT INTO deliveries (webhook_id, receiver, type, data)
SELECT w.id, w.id::text, @type, @data FROM webhooks w WHERE w.id = @webhook_id FOR KEY SHARE RETURNING id;

-- name: ListDeliveries :many
SELECT * FROM deliveries
WHERE webhook_id = @webhook_id::uuid AND position < @before AND (@state::text = '' OR state = @state)
  AND may_be_told(@reader::uuid, subject)
ORDER BY position DESC LIMIT @row_limit::integer;

-- name: ListDeliveryAttempts :many
SELECT * FROM delivery_attempts WHERE delivery_id = ANY (@ids::uuid[]) ORDER BY claim;

-- name: Redeliver :execrows
UPDATE deliveries SET state = 'pending', failures = 0, claim = claim + 1, due_at = now()
WHERE id = @id AND webhook_id = @webhook_id::uuid AND may_be_told(@reader::uuid, subject);

-- name: ClaimDeliveries :many
WITH claimed AS (
    UPDATE deliveries SET claim = claim + 1, due_at = now() + make_interval(secs => @lease_seconds::float8)
    WHERE deliveries.id = ANY (ARRAY(SELECT lock_due_deliveries(@busy::text[], @share::integer, @with_callbacks::boolean, @keys::bytea[])
                                     LIMIT @row_limit::integer))
    RETURNING *
)
SELECT d.id, d.webhook_id, d.receiver, d.subject, d.type, d.data, d.failures, d.claim, d.created_at,
       (w.id IS NULL)::boolean AS is_callback, coalesce(w.url, d.callback_url)::text AS url, coalesce(w.secret, '')::text AS unsealed_secret,
       ARRAY(SELECT DISTINCT ON (s.id) c.sealed FROM webhook_secrets s JOIN sealed_secrets c ON c.secret_id = s.id
             WHERE s.webhook_id = w.id AND (s.expires_at IS NULL OR s.expires_at > now()) AND c.public_key = ANY (@keys::bytea[])
             ORDER BY s.id DESC)::bytea[] AS sealed_secrets,
       (w.id IS NULL OR may_be_told(w.owner_id, d.subject))::boolean AS permitted
FROM claimed d LEFT JOIN webhooks w ON w.id = d.webhook_id;

-- name: FinishDeliveryAttempt :exec
-- The attempt is logged even if the delivery has been claimed again since.
WITH logged AS (
    INSERT INTO delivery_attempts (delivery_id, claim, started_at, duration_ms, status, error)
    SELECT d.id, @claim, @started_at, @duration_ms, sqlc.narg(status), @error FROM deliveries d WHERE d.id = @id FOR KEY SHARE
    RETURNING delivery_id
)
UPDATE deliveries
SET state = @state, failures = @failures, due_at = now() + make_interval(secs => @delay_seconds::float8)
FROM logged WHERE deliveries.id = logged.delivery_id AND deliveries.claim = @claim;

-- name: SetDeliveryLease :exec
UPDATE deliveries SET due_at = now() + make_interval(secs => @lease_seconds::float8) WHERE id = @id AND claim = @claim;

-- name: DeleteOldDeliveries :execrows
DELETE FROM deliveries WHERE id IN (
    SELECT old.id FROM deliveries old WHERE old.due_at < now() - make_interval(days => @days::integer)
    LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);
