-- name: ClaimFormReceipt :execrows
INSERT INTO form_receipts (id, expires_at) VALUES (@id, now() + make_interval(secs => @seconds::float8))
ON CONFLICT (id) DO UPDATE SET reply = NULL, expires_at = excluded.expires_at WHERE form_receipts.expires_at < now();

-- name: GetFormReceipt :many
SELECT reply FROM form_receipts WHERE id = @id AND reply IS NOT NULL;

-- name: KeepFormReceipt :exec
UPDATE form_receipts SET reply = @reply, expires_at = now() + make_interval(secs => @seconds::float8) WHERE id = @id;

-- name: DropFormReceipt :exec
DELETE FROM form_receipts WHERE id = @id AND reply IS NULL;

-- name: Notify :exec
-- Wakes those who wait on the ID, on every server.
SELECT pg_notify('gavel_change', sqlc.arg(id)::uuid::text);

-- name: DeleteExpiredFormReceipts :execrows
DELETE FROM form_receipts WHERE id IN (
    SELECT old.id FROM form_receipts old WHERE old.expires_at < now()
    LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);
