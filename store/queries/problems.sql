-- name: EnsureProblem :one
-- Returns the problem locked, whether it was there or not.
INSERT INTO problems (id, slug) VALUES ($1, $2)
ON CONFLICT (slug) DO UPDATE SET slug = excluded.slug
RETURNING *;

-- name: GetProblem :one
SELECT * FROM problems WHERE slug = $1;

-- name: LockProblem :one
SELECT * FROM problems WHERE id = $1 FOR NO KEY UPDATE;

-- name: GetProblemVersion :one
SELECT * FROM problem_versions WHERE problem_id = $1 AND version = $2;

-- name: AddProblemVersion :one
WITH raised AS (
    UPDATE problems SET latest_version = latest_version + 1 WHERE problems.id = @problem_id RETURNING latest_version
), audited AS (
    INSERT INTO audit_entries (actor_id, area, action, summary, problem_id)
    SELECT sqlc.narg(author_id)::uuid, 'problems', 'version_added', format('Version %s: %s', latest_version, @note::text), @problem_id FROM raised
)
INSERT INTO problem_versions (problem_id, version, definition, reference, note, author_id)
SELECT @problem_id, latest_version, @definition, @reference, @note::text, sqlc.narg(author_id)::uuid FROM raised
RETURNING version;

-- name: PublishLatestVersion :exec
UPDATE problems SET published_version = latest_version, ever_published = true WHERE id = $1;

-- name: SetShippedHash :exec
UPDATE problems SET shipped_hash = $2 WHERE id = $1;

-- name: GetProblemStatistics :many
-- A fault of the judge is nobody's attempt, and staff's trials are not the class's.
SELECT s.problem_id,
       count(*)::integer AS submissions,
       (count(*) FILTER (WHERE j.verdict = 'accepted'))::integer AS accepted,
       count(DISTINCT s.user_id)::integer AS students,
       (count(DISTINCT s.user_id) FILTER (WHERE j.verdict = 'accepted'))::integer AS solvers
FROM visible_submissions(@reader::uuid) s
JOIN judgings j ON j.submission_id = s.id AND j.is_current
JOIN users u ON u.id = s.user_id
WHERE s.problem_id = ANY (@problem_ids::uuid[]) AND j.verdict <> 'judge_error' AND u.role = 'student'
GROUP BY s.problem_id;

-- name: GetUserProgress :many
-- An input of one's own choosing, or a test whose answer is shown, solves nothing.
SELECT s.problem_id,
       (count(*) FILTER (WHERE marked))::integer AS submissions,
       (count(*) FILTER (WHERE marked AND j.verdict = 'accepted'))::integer AS accepted,
       bool_or(marked AND j.verdict = 'accepted' AND (s.kind = 'code' OR h.origin IS NOT DISTINCT FROM 'random'))::boolean AS solved,
       bool_or(NOT marked)::boolean AS withheld
FROM submissions s
JOIN judgings j ON j.submission_id = s.id AND j.is_current
LEFT JOIN sheets h ON h.id = s.sheet_id
CROSS JOIN LATERAL (SELECT s.kind = 'code' OR s.problem_id <> ALL (coalesce(@unmarked::uuid[], '{}')) AS marked) exam
WHERE s.user_id = @user_id AND j.verdict <> 'judge_error'
GROUP BY s.problem_id;
