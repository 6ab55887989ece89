-- name: GetLastImport :one
SELECT id, version, package_hash FROM publications WHERE problem_id = $1 AND package_hash IS NOT NULL ORDER BY id DESC LIMIT 1;

-- name: GetPinnedProblem :one
-- If an assignment that the reader may open pins this version of it.
SELECT p.id FROM problems p
JOIN assignment_problems pin ON pin.problem_id = p.id AND pin.problem_version = @version::bigint
JOIN assignments a ON a.id = pin.assignment_id
LEFT JOIN course_members m ON m.course_id = a.course_id AND m.user_id = @reader::uuid
WHERE p.slug = @slug
  AND (@reader::uuid = 'ffffffff-ffff-ffff-ffff-ffffffffffff' OR m.role <> 'student' OR m.role = 'student' AND a.opens_at <= now())
LIMIT 1;
