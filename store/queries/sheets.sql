-- name: CreateSheet :one
INSERT INTO sheets (id, user_id, problem_id, problem_version, origin, inputs)
VALUES ($1, $2, $3, $4, $5, $6)
RETURNING *;

-- name: GetSheet :one
SELECT sqlc.embed(h), p.slug, s.id AS submission_id
FROM sheets h
JOIN problems p ON p.id = h.problem_id
LEFT JOIN submissions s ON s.sheet_id = h.id
WHERE h.id = $1 AND h.user_id = $2;
