-- name: ListAcceptedPrograms :many
-- Identical sources are one program. Everybody's newest program comes before anybody's older one.
SELECT a.language, array_agg(a.id ORDER BY a.id DESC)::uuid[] AS submission_ids
FROM (
    SELECT s.id, s.language, sha256(convert_to(s.code::text, 'UTF8')) AS hash, row_number() OVER (PARTITION BY s.user_id ORDER BY s.id DESC) AS age
    FROM visible_submissions(@reader::uuid) s JOIN judgings j ON j.submission_id = s.id AND j.is_current
    WHERE s.problem_id = @problem_id::uuid AND s.kind = 'code' AND j.verdict = 'accepted'
) a
GROUP BY a.language, a.hash ORDER BY min(a.age), max(a.id::text) DESC;

-- name: GetHuntedSource :one
SELECT code FROM submissions WHERE id = $1;

-- name: CreateHunt :exec
INSERT INTO hunts (id, owner_id, problem_id, problem_version, stage, findings) VALUES ($1, $2, $3, $4, 'searching', $5);

-- name: AddHuntTask :exec
INSERT INTO hunt_tasks (task_id, hunt_id, submission_ids) VALUES ($1, $2, $3);

-- name: GetHunt :one
SELECT sqlc.embed(h), p.slug, u.username,
       (SELECT count(*) FROM hunt_tasks ht WHERE ht.hunt_id = h.id)::integer AS tasks,
       (SELECT count(*) FROM hunt_tasks ht JOIN tasks t ON t.id = ht.task_id
        WHERE ht.hunt_id = h.id AND t.status = 'done')::integer AS tasks_done
FROM hunts h JOIN problems p ON p.id = h.problem_id JOIN users u ON u.id = h.owner_id WHERE h.id = $1;

-- name: GetLatestHuntID :one
SELECT id FROM hunts WHERE problem_id = @problem_id AND (owner_id = @owner_id OR @of_anyone::boolean)
ORDER BY stage IN ('searching', 'measuring') DESC, id DESC LIMIT 1;

-- name: GetHuntOfTask :one
SELECT hunt_id FROM hunt_tasks WHERE task_id = $1;

-- name: LockHunt :one
SELECT * FROM hunts WHERE id = $1 FOR UPDATE;

-- name: DeleteHuntWork :exec
-- Without its row, a task is never started, and a worker that holds it cannot write.
DELETE FROM work WHERE id IN (SELECT task_id FROM hunt_tasks WHERE hunt_id = $1);

-- name: TakeHuntTasks :many
WITH taken AS (
    DELETE FROM tasks WHERE tasks.id IN (SELECT own.task_id FROM hunt_tasks own WHERE own.hunt_id = $1)
    RETURNING tasks.id, tasks.language, tasks.result, tasks.fault
)
SELECT taken.language, taken.result, taken.fault, ht.submission_ids
FROM taken JOIN hunt_tasks ht ON ht.task_id = taken.id ORDER BY taken.id;

-- name: SetHuntStage :exec
UPDATE hunts SET stage = $2, findings = $3 WHERE id = $1;

-- name: ListSubmitters :many
SELECT s.id, u.username FROM submissions s JOIN users u ON u.id = s.user_id WHERE s.id = ANY (@ids::uuid[]);
