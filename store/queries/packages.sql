-- name: GetLastImport :one
SELECT id, version, package_hash FROM publications WHERE problem_id = $1 AND package_hash IS NOT NULL ORDER BY id DESC LIMIT 1;

-- name: lockCompletedProblem :one
-- No row unless the task is to complete a version.
SELECT p.id FROM publications asked JOIN problems p ON p.id = asked.problem_id
WHERE asked.id = $1 AND asked.test_ids IS NOT NULL FOR NO KEY UPDATE OF p;

-- name: getCompletable :one
-- The latest version, if it still has the definition that a publication is about.
SELECT sqlc.embed(latest), asked.asked_by, asked.test_ids, (asked.version = latest.version)::boolean AS untouched
FROM publications asked
JOIN problems p ON p.id = asked.problem_id
JOIN problem_versions checked ON (checked.problem_id, checked.version) = (p.id, asked.version)
JOIN problem_versions latest ON (latest.problem_id, latest.version) = (p.id, p.latest_version)
WHERE asked.id = $1 AND NOT asked.withdrawn AND latest.definition - 'groups' = checked.definition - 'groups';

-- name: answerUnfitTests :exec
INSERT INTO tests (problem_id, from_version, id, name, input_hash, expected_hash, visible, group_name)
SELECT u.problem_id, @version::integer, u.id, u.name, u.input_hash,
       (@expected_hashes::bytea[])[array_position(@ids::uuid[], u.id)], u.visible, u.group_name
FROM unfit_tests u WHERE u.problem_id = @problem_id AND u.id = ANY (@ids::uuid[]);

-- name: movePublication :exec
-- A version with later changes to its tests is no longer the package's.
UPDATE publications SET version = @version, package_hash = CASE WHEN @untouched::boolean THEN package_hash END WHERE id = @id;

-- name: GetPinnedProblem :one
-- If an assignment that the reader may open pins this version of it.
SELECT p.id FROM problems p
JOIN assignment_problems pin ON pin.problem_id = p.id AND pin.problem_version = @version::bigint
JOIN assignments a ON a.id = pin.assignment_id
LEFT JOIN course_members m ON m.course_id = a.course_id AND m.user_id = @reader::uuid
WHERE p.slug = @slug
  AND (@reader::uuid = 'ffffffff-ffff-ffff-ffff-ffffffffffff' OR m.role <> 'student' OR m.role = 'student' AND a.opens_at <= now())
LIMIT 1;
