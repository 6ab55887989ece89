-- name: CreateExecution :exec
INSERT INTO executions (task_id, token, client, callback_url) VALUES ($1, $2, $3, $4);

-- name: CountPendingExecutions :one
SELECT count(*)::integer FROM work w JOIN executions e ON e.task_id = w.id WHERE w.owner_id = $1;

-- name: GetExecutions :many
-- If together they hold more than max_bytes, none has its request or result.
WITH found AS (
    SELECT e.task_id, e.token, e.finished_at,
           sum(octet_length(t.request) + coalesce(octet_length(t.result), 0)) OVER () <= sqlc.arg(max_bytes)::bigint AS fits
    FROM executions e JOIN tasks t ON t.id = e.task_id
    WHERE e.client = @client AND e.token = ANY (@tokens::uuid[])
)
SELECT f.task_id, f.token, f.finished_at, f.fits::boolean AS fits, t.status, t.fault, t.created_at,
       (CASE WHEN f.fits THEN t.request END)::bytea AS request, (CASE WHEN f.fits THEN t.result END)::bytea AS result
FROM found f JOIN tasks t ON t.id = f.task_id;

-- name: GetExecutionNames :one
SELECT token, client FROM executions WHERE task_id = $1;

-- name: ListExecutionTokens :many
SELECT token FROM executions WHERE client = @client ORDER BY task_id DESC LIMIT @row_limit::bigint OFFSET @row_offset::bigint;

-- name: CountExecutions :one
SELECT count(*)::integer FROM executions WHERE client = $1;

-- name: DeleteExecution :exec
DELETE FROM tasks WHERE id = $1 AND kind = 'execute' AND status = 'done';

-- name: CountWork :one
SELECT count(*) FILTER (WHERE lease_until IS NULL)::integer AS waiting,
       count(*) FILTER (WHERE lease_until IS NOT NULL)::integer AS running
FROM work;

-- name: TakeCallbackURL :one
WITH owed AS (SELECT x.task_id, x.callback_url FROM executions x WHERE x.task_id = $1 AND x.finished_at IS NOT NULL AND x.callback_url <> '' FOR UPDATE)
UPDATE executions SET callback_url = '' FROM owed WHERE executions.task_id = owed.task_id RETURNING owed.callback_url;
