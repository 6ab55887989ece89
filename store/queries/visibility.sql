-- name: GetProblemFor :one
SELECT sqlc.embed(p), problem_role(@reader::uuid, p.id)::text AS role, edits_problem(@reader::uuid, p.id)::boolean AS edits,
       coalesce(c.slug, '')::text AS course
FROM problems p LEFT JOIN courses c ON c.id = p.course_id WHERE p.slug = @slug;

-- name: ListProblemsFor :many
SELECT sqlc.embed(p), problem_role(@reader::uuid, p.id)::text AS role, edits_problem(@reader::uuid, p.id)::boolean AS edits,
       coalesce(c.slug, '')::text AS course
FROM problems p LEFT JOIN courses c ON c.id = p.course_id
WHERE p.published_version IS NOT NULL AND p.slug > @after
  AND (p.course_id IS NULL OR problem_role(@reader::uuid, p.id) <> 'outsider')
ORDER BY p.slug LIMIT @row_limit::integer;

-- name: IsCourseStaff :one
SELECT EXISTS (SELECT FROM course_members WHERE user_id = $1 AND role <> 'student');

-- name: SetProblemCourse :execrows
-- It changes nothing if another course has assigned the problem.
UPDATE problems p SET course_id = sqlc.narg(course_id) WHERE p.id = @id AND NOT EXISTS (
    SELECT FROM assignment_problems ap JOIN assignments a ON a.id = ap.assignment_id
    WHERE ap.problem_id = p.id AND a.course_id <> sqlc.narg(course_id));

-- name: getSubmissionFloor :one
SELECT id FROM submissions WHERE id < @before ORDER BY id DESC OFFSET @depth::integer LIMIT 1;

-- name: getReach :one
-- Everything in visible_submissions is by one of these authors or for one of these assignments. It only picks indexes.
WITH staffed AS (SELECT course_id FROM course_members WHERE user_id = @reader::uuid AND role <> 'student')
SELECT ARRAY(
           SELECT @reader::uuid
           UNION SELECT m.user_id FROM course_members m JOIN staffed USING (course_id)
           UNION SELECT u.id FROM users u
                 WHERE EXISTS (SELECT FROM users r WHERE r.id = @reader::uuid AND r.role = 'instructor')
                   AND NOT EXISTS (SELECT FROM course_members m WHERE m.user_id = u.id)
       )::uuid[] AS authors,
       ARRAY(SELECT a.id FROM assignments a JOIN staffed USING (course_id))::uuid[] AS assignments;
