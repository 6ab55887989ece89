-- name: CreateProblem :one
INSERT INTO problems (id, slug, owner_id, copied_from, course_id) VALUES ($1, $2, $3, $4, $5) RETURNING *;

-- name: GetProblemOrigins :one
SELECT coalesce(u.username, '')::text AS owner, coalesce(original.slug, '')::text AS copied_from
FROM problems p
LEFT JOIN users u ON u.id = p.owner_id
LEFT JOIN problems original ON original.id = p.copied_from AND NOT original.discarded
  AND (original.course_id IS NULL OR original.course_id = p.course_id)
WHERE p.id = $1;

-- name: ListDrafts :many
SELECT * FROM problems
WHERE published_version IS DISTINCT FROM latest_version AND NOT discarded AND slug > @after
  AND edits_problem(@reader::uuid, id)
ORDER BY slug LIMIT @row_limit::integer;

-- name: ListProblemVersions :many
SELECT v.version, v.note, coalesce(u.username, '')::text AS author, v.created_at
FROM problem_versions v LEFT JOIN users u ON u.id = v.author_id
WHERE v.problem_id = @problem_id AND v.version < @before::integer
  AND NOT EXISTS (
    SELECT FROM supplemented_versions s
    WHERE s.problem_id = v.problem_id AND s.version = v.version AND NOT s.instructor_ids <@ coalesce(@instructor_ids::uuid[], '{}'))
ORDER BY v.version DESC LIMIT @row_limit::integer;

-- name: DiscardProblem :execrows
UPDATE problems SET discarded = true, slug = slug || '~' || id::text WHERE id = $1 AND NOT ever_published AND NOT discarded;

-- name: UnpublishProblem :exec
UPDATE problems SET published_version = NULL WHERE id = $1;

-- name: ListTestStates :many
SELECT id, name, input_hash, expected_hash, visible, group_name, points FROM tests
WHERE problem_id = @problem_id
  AND from_version <= @version::integer AND (until_version IS NULL OR until_version > @version::integer)
ORDER BY id;

-- name: ListUnfitTests :many
SELECT u.id, u.name, u.visible, u.group_name, b.data AS input, u.reason
FROM unfit_tests u JOIN blobs b ON b.hash = u.input_hash WHERE u.problem_id = $1 ORDER BY u.id;

-- name: AddUnfitTests :exec
INSERT INTO unfit_tests (problem_id, id, input_hash, visible, group_name, reason, name)
SELECT @problem_id, unnest(@ids::uuid[]), unnest(@input_hashes::bytea[]), unnest(@visible::boolean[]),
       unnest(@group_names::text[]), unnest(@reasons::text[]), unnest(@names::text[]);

-- name: ClearUnfitTests :exec
DELETE FROM unfit_tests WHERE problem_id = $1;

-- name: DeleteUnfitTests :exec
DELETE FROM unfit_tests WHERE problem_id = @problem_id AND id = ANY (@ids::uuid[]);

-- name: CreatePublication :exec
INSERT INTO publications (id, problem_id, version, asked_by, package_hash, skipped, test_ids) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: WithdrawPublications :exec
UPDATE publications SET withdrawn = true WHERE problem_id = $1 AND report IS NULL;

-- name: GetPublication :one
-- The nil ID stands for the latest.
SELECT p.*, (CASE WHEN p.report IS NOT NULL THEN 'done' WHEN t.status = 'queued' THEN 'queued' ELSE 'running' END)::text AS status
FROM publications p LEFT JOIN tasks t ON t.id = p.id
WHERE p.problem_id = @problem_id AND (p.id = @id::uuid OR @id::uuid = '00000000-0000-0000-0000-000000000000')
ORDER BY p.id DESC LIMIT 1;
