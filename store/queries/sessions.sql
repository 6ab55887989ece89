-- name: CreateSession :exec
WITH expired AS (DELETE FROM sessions WHERE sessions.user_id = @user_id AND sessions.expires_at < now())
INSERT INTO sessions (secret_hash, user_id, expires_at) SELECT @secret_hash, @user_id, @expires_at FROM claim_roster_account(@user_id);

-- name: GetSessionUser :one
SELECT u.* FROM sessions s JOIN users u ON u.id = s.user_id
WHERE s.secret_hash = $1 AND s.expires_at > now() AND NOT u.disabled;

-- name: DeleteSession :exec
DELETE FROM sessions WHERE secret_hash = $1;
