-- name: CreateWebhook :execrows
INSERT INTO webhooks (id, owner_id, url, secret)
SELECT @id, @owner_id, @url, @secret WHERE (SELECT count(*) FROM webhooks w WHERE w.owner_id = @owner_id) < @most::integer;

-- name: GetWebhook :one
SELECT w.id, w.owner_id, w.url, w.paused, w.created_at, u.username
FROM webhooks w JOIN users u ON u.id = w.owner_id WHERE w.id = $1;

-- name: ListWebhooks :many
SELECT w.id, w.owner_id, w.url, w.paused, w.created_at, u.username
FROM webhooks w JOIN users u ON u.id = w.owner_id
WHERE (@of_all::boolean OR w.owner_id = @owner_id) AND w.id > @after ORDER BY w.id LIMIT @row_limit::integer;

-- name: PauseWebhook :exec
UPDATE webhooks SET paused = $2 WHERE id = $1;

-- name: DeleteWebhook :exec
DELETE FROM webhooks WHERE id = $1;
