-- name: CreateSubmission :exec
INSERT INTO submissions (id, user_id, problem_id, kind, sheet_id, language, code, inputs, answers, created_at, assignment_id)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11);

-- name: GetSubmissionContent :one
SELECT code, inputs, answers FROM submissions WHERE id = $1;

-- name: ClaimIdempotencyKey :execrows
INSERT INTO idempotency_keys (user_id, key, request_hash, submission_id)
VALUES ($1, $2, $3, $4)
ON CONFLICT DO NOTHING;

-- name: GetIdempotencyKey :one
SELECT request_hash, submission_id FROM idempotency_keys WHERE user_id = $1 AND key = $2;

-- name: ListLatestSources :many
SELECT id, language, code, created_at FROM submissions WHERE id IN (
    SELECT DISTINCT ON (s.language) s.id FROM submissions s
    WHERE s.user_id = $1 AND s.problem_id = $2 AND s.kind = 'code' ORDER BY s.language, s.id DESC)
ORDER BY id DESC;
