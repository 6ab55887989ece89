-- name: CreateToken :one
INSERT INTO api_tokens (id, secret_hash, user_id, name, scopes, expires_at)
SELECT $1, $2, $3, $4, $5, $6 FROM claim_roster_account($3)
RETURNING *;

-- name: GetTokenUser :one
SELECT sqlc.embed(t), sqlc.embed(u) FROM api_tokens t JOIN users u ON u.id = t.user_id
WHERE t.secret_hash = $1 AND (t.expires_at IS NULL OR t.expires_at > now()) AND NOT u.disabled;

-- name: TouchToken :exec
UPDATE api_tokens SET last_used_at = now() WHERE id = $1;

-- name: ListTokens :many
SELECT * FROM api_tokens WHERE user_id = @user_id AND id > @after ORDER BY id LIMIT @row_limit::integer;

-- name: DeleteToken :execrows
DELETE FROM api_tokens WHERE id = $1 AND user_id = $2;

-- name: DeleteUserTokens :exec
DELETE FROM api_tokens WHERE user_id = $1;
