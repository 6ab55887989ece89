-- name: CreateSheet :one
INSERT INTO sheets (id, user_id, problem_id, problem_version, origin, inputs, assignment_id)
VALUES ($1, $2, $3, $4, $5, $6, $7)
RETURNING *;

-- name: GetSheet :one
SELECT sqlc.embed(h), p.slug, s.id AS submission_id
FROM sheets h
JOIN problems p ON p.id = h.problem_id
LEFT JOIN submissions s ON s.sheet_id = h.id
WHERE h.id = $1 AND h.user_id = $2;

-- name: GetOpenSheet :one
SELECT h.id FROM sheets h
WHERE h.assignment_id = @assignment_id::uuid AND h.user_id = @user_id AND h.problem_id = @problem_id AND h.problem_version = @problem_version
  AND NOT EXISTS (SELECT 1 FROM submissions s WHERE s.sheet_id = h.id) AND NOT sheet_is_withdrawn(h.id)
LIMIT 1;
