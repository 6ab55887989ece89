-- name: GetProblemFor :one
SELECT sqlc.embed(p), problem_role(@reader::uuid, p.id)::text AS role, coalesce(c.slug, '')::text AS course
FROM problems p LEFT JOIN courses c ON c.id = p.course_id WHERE p.slug = @slug;

-- name: ListProblemsFor :many
SELECT sqlc.embed(p), problem_role(@reader::uuid, p.id)::text AS role, coalesce(c.slug, '')::text AS course
FROM problems p LEFT JOIN courses c ON c.id = p.course_id
WHERE p.published_version IS NOT NULL AND p.slug > @after
  AND (p.course_id IS NULL OR problem_role(@reader::uuid, p.id) <> 'outsider')
ORDER BY p.slug LIMIT @row_limit::integer;

-- name: IsCourseStaff :one
SELECT EXISTS (SELECT FROM course_members WHERE user_id = $1 AND role <> 'student');

-- name: ListExamProblems :many
-- The problems of a student's exams, with their copies, originals and variants. Exams that closed
-- in the last two days are among them: the exact instant is for the grading rules to say.
WITH RECURSIVE closed (assignment_id, problem_id) AS (
    SELECT a.id, ap.problem_id
    FROM course_members m
    JOIN assignments a ON a.course_id = m.course_id AND a.exam
    JOIN assignment_problems ap ON ap.assignment_id = a.id
    LEFT JOIN extensions e ON e.assignment_id = a.id AND e.user_id = m.user_id
    WHERE m.user_id = @user_id AND m.role = 'student'
      AND greatest(a.due_at, e.due_at) > now() - (a.late_max_days + 2) * interval '1 day'
    UNION
    SELECT closed.assignment_id, kin.id
    FROM closed
    JOIN problems p ON p.id = closed.problem_id
    JOIN problems kin ON kin.id = p.copied_from OR kin.copied_from = p.id
      OR p.owner_id IS NULL AND kin.owner_id IS NULL AND p.slug = ANY ((SELECT @variants::text[])::text[]) AND kin.slug = ANY ((SELECT @variants::text[])::text[])
)
SELECT closed.problem_id::uuid AS problem_id, sqlc.embed(a), c.title AS course_title, c.time_zone, e.due_at AS extended_to
FROM closed
JOIN assignments a ON a.id = closed.assignment_id
JOIN courses c ON c.id = a.course_id
LEFT JOIN extensions e ON e.assignment_id = a.id AND e.user_id = @user_id;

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
