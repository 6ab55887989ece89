-- name: CreateUser :one
INSERT INTO users (id, username, name, email, role, password_hash, signed_up)
VALUES ($1, $2, $3, $4, $5, $6, $7)
RETURNING *;

-- name: EnsureAutomationUser :one
INSERT INTO users (id, username, name, role, automation)
VALUES ($1, $2, 'Automation', 'admin', true)
ON CONFLICT (lower(username)) DO UPDATE SET automation = true WHERE users.automation
RETURNING *;

-- name: GetUser :one
SELECT * FROM users WHERE lower(username) = lower(@username);

-- name: ListUsers :many
SELECT * FROM users
WHERE NOT automation AND merged_into IS NULL AND lower(username) > lower(@after)
  AND strpos(lower(username || ' ' || name || ' ' || email), lower(@search)) > 0
ORDER BY lower(username) LIMIT @row_limit::integer;

-- name: UpdateUser :one
UPDATE users SET
    name = coalesce(sqlc.narg(name), name),
    email = coalesce(sqlc.narg(email), email),
    role = coalesce(sqlc.narg(role), role),
    disabled = coalesce(sqlc.narg(disabled), disabled)
WHERE id = @id
RETURNING *;

-- name: SetPassword :exec
WITH changed AS (UPDATE users SET password_hash = $2 WHERE users.id = $1 RETURNING users.id, password_hash)
SELECT claim_roster_account(changed.id) FROM changed WHERE changed.password_hash <> '';

-- name: EndSessionsAndLinks :exec
WITH ended AS (DELETE FROM sessions WHERE sessions.user_id = @id::uuid)
DELETE FROM one_time_links WHERE one_time_links.user_id = @id::uuid;

-- name: LockAdministrators :exec
-- Serialises the changes that depend on how many administrators there are.
SELECT pg_advisory_xact_lock(hashtext('gavel administrators'));

-- name: HasAdministrator :one
SELECT EXISTS (SELECT FROM users WHERE role = 'admin' AND NOT disabled AND NOT automation);
