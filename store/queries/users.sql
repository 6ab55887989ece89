-- name: CreateUser :one
INSERT INTO users (id, username, name, email, role, password_hash)
VALUES ($1, $2, $3, $4, $5, $6)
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
WHERE NOT automation AND lower(username) > lower(@after)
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
-- Whoever knew the old password, or held a link, loses access with it.
WITH ended AS (DELETE FROM sessions WHERE sessions.user_id = @id),
     voided AS (DELETE FROM one_time_links WHERE one_time_links.user_id = @id)
UPDATE users SET password_hash = @password_hash WHERE users.id = @id;

-- name: LockAdministrators :exec
-- Serialises the changes that depend on how many administrators there are.
SELECT pg_advisory_xact_lock(hashtext('gavel administrators'));

-- name: HasAdministrator :one
SELECT EXISTS (SELECT FROM users WHERE role = 'admin' AND NOT disabled AND NOT automation);
