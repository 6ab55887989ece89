-- name: CreateTask :exec
-- The nil UUID and version 0 stand for no problem, here and wherever a task is read.
INSERT INTO tasks (id, kind, owner_id, problem_id, problem_version, language, request, expires_at)
VALUES (@id, @kind, @owner_id, nullif(@problem_id::uuid, '00000000-0000-0000-0000-000000000000'), nullif(@problem_version::integer, 0),
        @language, @request, @expires_at);

-- name: GetTask :one
SELECT t.id, t.kind, t.owner_id, t.language, t.status, t.request, t.result, t.fault, t.created_at, t.expires_at,
       coalesce(t.problem_id, '00000000-0000-0000-0000-000000000000')::uuid AS problem_id,
       coalesce(t.problem_version, 0)::integer AS problem_version, coalesce(p.slug, '')::text AS slug
FROM tasks t LEFT JOIN problems p ON p.id = t.problem_id WHERE t.id = $1 AND t.kind = $2;

-- name: FinishTask :one
WITH held AS (
    DELETE FROM work WHERE ticket = @ticket::uuid RETURNING id
), execution AS (
    UPDATE executions e SET finished_at = now() FROM held WHERE e.task_id = held.id
)
UPDATE tasks t SET status = 'done', result = @result FROM held WHERE t.id = held.id RETURNING t.id, t.kind;
