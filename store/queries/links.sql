-- name: CreateLink :exec
-- A new link voids the user's earlier ones.
WITH voided AS (DELETE FROM one_time_links WHERE one_time_links.user_id = @user_id OR one_time_links.expires_at < now())
INSERT INTO one_time_links (secret_hash, user_id, expires_at) VALUES (@secret_hash, @user_id, @expires_at);

-- name: GetLinkUser :one
SELECT u.* FROM one_time_links l JOIN users u ON u.id = l.user_id
WHERE l.secret_hash = $1 AND l.expires_at > now() AND NOT u.disabled;

-- name: UseLink :execrows
DELETE FROM one_time_links WHERE secret_hash = $1;

-- name: IsSetupLink :one
SELECT EXISTS (SELECT FROM one_time_links WHERE secret_hash = $1 AND user_id IS NULL AND expires_at > now());

-- name: DeleteSetupLinks :exec
DELETE FROM one_time_links WHERE user_id IS NULL;
