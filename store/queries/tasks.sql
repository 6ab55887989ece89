-- name: CreateTask :exec
INSERT INTO tasks (id, kind, owner_id, problem_id, problem_version, language, request, expires_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8);

-- name: GetTask :one
SELECT t.*, p.slug FROM tasks t JOIN problems p ON p.id = t.problem_id WHERE t.id = $1 AND t.kind = $2;

-- name: FinishTask :execrows
WITH held AS (DELETE FROM work WHERE job_id = @job_id RETURNING id)
UPDATE tasks t SET status = 'done', result = @result FROM held WHERE t.id = held.id;
