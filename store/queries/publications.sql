-- name: GetEndedCheck :one
-- A publication that still lacks its report, though its task has ended. The result is null if that was given up.
SELECT p.problem_id, t.result, coalesce(t.fault, '')::text AS fault
FROM publications p LEFT JOIN tasks t ON t.id = p.id
WHERE p.id = $1 AND p.report IS NULL AND coalesce(t.status, 'done') = 'done';

-- name: GetPendingPublication :one
-- With the latest version of its problem. Unedited means that this has the definition that was checked.
SELECT sqlc.embed(latest), asked.asked_by, asked.test_ids, asked.version AS checked_version,
       (asked.withdrawn OR p.discarded)::boolean AS withdrawn,
       (latest.definition - 'groups' = checked.definition - 'groups')::boolean AS unedited
FROM publications asked
JOIN problems p ON p.id = asked.problem_id
JOIN problem_versions checked ON (checked.problem_id, checked.version) = (p.id, asked.version)
JOIN problem_versions latest ON (latest.problem_id, latest.version) = (p.id, p.latest_version)
WHERE asked.id = $1 AND asked.report IS NULL;

-- name: HasUnfitTests :one
SELECT EXISTS (SELECT FROM unfit_tests WHERE problem_id = $1);

-- name: SetPublicationReport :exec
UPDATE publications SET report = @report, published_as = sqlc.narg(published_as) WHERE id = @id;

-- name: AnswerUnfitTests :exec
INSERT INTO tests (problem_id, from_version, id, name, input_hash, expected_hash, visible, group_name)
SELECT u.problem_id, @version::integer, u.id, u.name, u.input_hash,
       (@expected_hashes::bytea[])[array_position(@ids::uuid[], u.id)], u.visible, u.group_name
FROM unfit_tests u WHERE u.problem_id = @problem_id AND u.id = ANY (@ids::uuid[]);

-- name: MovePublication :exec
-- A version with later changes to its tests is no longer the package's.
UPDATE publications SET version = @version, package_hash = CASE WHEN @untouched::boolean THEN package_hash END WHERE id = @id;
