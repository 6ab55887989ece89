-- name: ListStudiedAssignments :many
-- The assignments with a problem that have opened for a student. Those that closed in the last week or so are among them.
SELECT c.slug AS course, a.slug AS assignment
FROM problems p
JOIN assignment_problems ap ON ap.problem_id = p.id
JOIN assignments a ON a.id = ap.assignment_id AND a.opens_at <= @at
JOIN courses c ON c.id = a.course_id
JOIN course_members m ON m.course_id = c.id AND m.user_id = @user_id AND m.role = 'student'
LEFT JOIN extensions e ON e.assignment_id = a.id AND e.user_id = m.user_id
WHERE p.slug = @slug AND greatest(a.due_at, e.due_at) + (a.late_max_days + 7) * interval '1 day' > @at
ORDER BY a.due_at, a.id;

-- name: TryShareAssignment :execrows
-- ShareAssignment that finds no row where it would have to wait.
SELECT 1 FROM assignments WHERE id = $1 FOR KEY SHARE SKIP LOCKED;

-- name: HasPointsToLose :one
-- An attempt without a verdict of its own may yet earn points.
SELECT EXISTS (
    SELECT 1 FROM submissions s JOIN judgings j ON j.submission_id = s.id AND j.is_current
    WHERE s.assignment_id = @assignment_id::uuid AND s.user_id = @user_id AND s.problem_id = @problem_id
      AND (j.score > 0 OR j.verdict IS NULL OR j.verdict = 'judge_error'));

-- name: GetInputOverLimit :one
-- The input of the first test that ran out of time or memory, hidden or not. Only its size may be shown.
SELECT i.data FROM judgings j
JOIN test_results r ON r.judging_id = j.id AND r.verdict IN ('time_limit_exceeded', 'memory_limit_exceeded')
JOIN tests t ON t.problem_id = j.problem_id AND t.id = r.test_id
JOIN blobs i ON i.hash = t.input_hash
WHERE j.id = $1 ORDER BY r.position LIMIT 1;

-- name: CountQueuedByLanguage :many
SELECT s.language, count(*)::integer AS queued
FROM work w JOIN judgings j ON j.id = w.id JOIN submissions s ON s.id = j.submission_id
WHERE w.lease_until IS NULL GROUP BY s.language ORDER BY s.language;
