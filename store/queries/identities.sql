-- name: CreateSignOnAttempt :exec
WITH expired AS (DELETE FROM sign_on_attempts WHERE sign_on_attempts.expires_at < now())
INSERT INTO sign_on_attempts (secret_hash, nonce, verifier, next_path, user_id, expires_at)
VALUES (@secret_hash, @nonce, @verifier, @next_path, @user_id, @expires_at);

-- name: TakeSignOnAttempt :one
DELETE FROM sign_on_attempts WHERE secret_hash = $1 AND expires_at > now() RETURNING *;

-- name: GetIdentityUser :one
SELECT u.* FROM identities i JOIN users u ON u.id = i.user_id WHERE i.issuer = $1 AND i.subject = $2;

-- name: HasIdentity :one
SELECT EXISTS (SELECT FROM identities WHERE issuer = $1 AND user_id = $2);

-- name: LockNamesakes :many
-- The accounts that a first sign-in may mean. The lock keeps a password from being set meanwhile.
SELECT sqlc.embed(u), EXISTS (SELECT FROM identities i WHERE i.user_id = u.id) AS linked,
       EXISTS (SELECT FROM roster_accounts r WHERE r.user_id = u.id) AS unclaimed,
       ARRAY(SELECT k.key FROM account_keys k WHERE k.user_id = u.id)::text[] AS keys
FROM users u
WHERE u.merged_into IS NULL AND (lower(u.username) = ANY (@keys::text[]) OR lower(u.email) = ANY (@keys::text[])
   OR u.id IN (SELECT k.user_id FROM account_keys k WHERE k.key = ANY (@keys::text[])))
ORDER BY u.id FOR NO KEY UPDATE OF u;

-- name: CreateIdentity :exec
-- Whoever holds a one-time link to the account loses it.
WITH voided AS (DELETE FROM one_time_links WHERE one_time_links.user_id = @user_id)
INSERT INTO identities (issuer, subject, user_id) VALUES (@issuer, @subject, @user_id);

-- name: DeleteIdentities :execrows
DELETE FROM identities WHERE user_id = $1;

-- name: HasAnyIdentity :one
SELECT EXISTS (SELECT FROM identities WHERE user_id = $1);

-- name: AddAccountKeys :exec
INSERT INTO account_keys (user_id, key, from_provider)
SELECT @user_id, lower(k.key), @from_provider FROM unnest(@keys::text[]) AS k (key) WHERE k.key <> ''
ON CONFLICT DO NOTHING;

-- name: DeleteProviderKeys :exec
DELETE FROM account_keys WHERE user_id = $1 AND from_provider;
