-- Each of these deletes one batch, and skips rows that another server is deleting.

-- name: DeleteExpiredTasks :execrows
DELETE FROM tasks WHERE id IN (
    SELECT old.id FROM tasks old WHERE old.expires_at < now() AND old.status = 'done'
      AND NOT EXISTS (SELECT FROM publications p WHERE p.id = old.id AND p.report IS NULL)
    LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);

-- name: DeleteOldRuns :execrows
-- A check's report is kept with its publication, once a job has put it there.
DELETE FROM tasks WHERE id IN (
    SELECT old.id FROM tasks old
    WHERE old.kind IN ('run', 'verify') AND old.created_at < @before AND old.status = 'done'
      AND NOT EXISTS (SELECT FROM publications p WHERE p.id = old.id AND p.report IS NULL)
    LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);

-- name: DeleteOldEvents :execrows
-- The other kinds are a submission's history of verdicts, and stay.
DELETE FROM events WHERE id IN (
    SELECT old.id FROM events old
    WHERE old.kind IN ('queued', 'running', 'progress') AND old.created_at < @before
      AND NOT EXISTS (SELECT FROM work w WHERE w.id = old.judging_id)
    LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);

-- name: DeleteOldIdempotencyKeys :execrows
DELETE FROM idempotency_keys WHERE (user_id, key) IN (
    SELECT old.user_id, old.key FROM idempotency_keys old WHERE old.created_at < @before
    LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);

-- name: DeleteExpiredSessions :execrows
DELETE FROM sessions WHERE secret_hash IN (
    SELECT old.secret_hash FROM sessions old WHERE old.expires_at < now()
    LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);

-- name: DeleteExpiredLinks :execrows
DELETE FROM one_time_links WHERE secret_hash IN (
    SELECT old.secret_hash FROM one_time_links old WHERE old.expires_at < now()
    LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);
