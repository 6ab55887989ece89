-- Never lock a webhook FOR UPDATE: a verdict would take it for one that is being deleted, and skip it.

-- name: CreateWebhook :execrows
INSERT INTO webhooks (id, owner_id, url)
SELECT @id, @owner_id, @url WHERE (SELECT count(*) FROM webhooks w WHERE w.owner_id = @owner_id) < @most::integer;

-- name: GetWebhook :one
SELECT w.id, w.owner_id, w.url, w.paused, w.gone, w.held_until, w.created_at, u.username,
       can_sign(w.id, @keys::bytea[])::boolean AS can_sign, old.expires_at AS overlap_until
FROM webhooks w JOIN users u ON u.id = w.owner_id
LEFT JOIN webhook_secrets old ON old.id = (
    SELECT s.id FROM webhook_secrets s WHERE s.webhook_id = w.id AND s.expires_at > now() ORDER BY s.expires_at DESC LIMIT 1)
WHERE w.id = @id;

-- name: ListWebhooks :many
SELECT w.id, w.owner_id, w.url, w.paused, w.gone, w.held_until, w.created_at, u.username,
       can_sign(w.id, @keys::bytea[])::boolean AS can_sign, old.expires_at AS overlap_until
FROM webhooks w JOIN users u ON u.id = w.owner_id
LEFT JOIN webhook_secrets old ON old.id = (
    SELECT s.id FROM webhook_secrets s WHERE s.webhook_id = w.id AND s.expires_at > now() ORDER BY s.expires_at DESC LIMIT 1)
WHERE (@of_all::boolean OR w.owner_id = @owner_id) AND w.id > @after ORDER BY w.id LIMIT @row_limit::integer;

-- name: PauseWebhook :exec
UPDATE webhooks SET paused = @paused, gone = gone AND @paused, held_until = CASE WHEN @paused THEN held_until END WHERE id = @id;

-- name: MarkWebhookGone :exec
UPDATE webhooks SET paused = true, gone = true WHERE id = $1;

-- name: HoldWebhook :exec
UPDATE webhooks SET held_until = greatest(held_until, now() + make_interval(secs => @seconds::float8)) WHERE id = @id;

-- name: DeleteWebhook :exec
DELETE FROM webhooks WHERE id = $1;
