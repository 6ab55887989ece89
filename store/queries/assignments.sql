-- name: CreateAssignment :exec
INSERT INTO assignments (id, course_id, slug, title, opens_at, due_at, late_percent_per_day, late_max_days,
                         max_attempts, languages, keep, exam)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12);

-- name: AssignProblem :exec
INSERT INTO assignment_problems (assignment_id, problem_id, problem_version, position, hundredths, sheet_questions)
VALUES ($1, $2, $3, $4, $5, $6);

-- name: UpdateAssignment :exec
UPDATE assignments
SET title = $4, opens_at = $5, due_at = $6, late_percent_per_day = $7, late_max_days = $8,
    max_attempts = $9, languages = $10, keep = $11, exam = $12
WHERE id = $1 AND course_id = $2 AND slug = $3;

-- name: LockAssignment :exec
-- Waits for submissions that are being stored, and holds back new ones.
SELECT 1 FROM assignments WHERE id = $1 FOR UPDATE;

-- name: ReassignProblem :exec
-- A problem that stays keeps its pin.
INSERT INTO assignment_problems (assignment_id, problem_id, problem_version, position, hundredths, sheet_questions)
VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (assignment_id, problem_id) DO UPDATE
SET position = excluded.position, hundredths = excluded.hundredths, sheet_questions = excluded.sheet_questions;

-- name: UnassignOtherProblems :exec
DELETE FROM assignment_problems WHERE assignment_id = @assignment_id AND problem_id <> ALL (@kept::uuid[]);

-- name: DeleteAssignment :exec
WITH unanswered AS (
    DELETE FROM sheets h WHERE h.assignment_id = @id::uuid
), emptied AS (
    UPDATE rejudges r SET assignment_id = NULL, state = CASE r.state WHEN 'open' THEN 'discarded' ELSE r.state END
    WHERE r.assignment_id = @id::uuid
)
DELETE FROM assignments a WHERE a.id = @id::uuid;

-- name: ListPins :many
SELECT a.problem_id, p.slug, a.problem_version, a.sheet_questions,
       count(j.id)::integer AS submissions,
       (count(j.id) FILTER (WHERE j.problem_version <> a.problem_version))::integer AS off_pin
FROM assignment_problems a
JOIN problems p ON p.id = a.problem_id
LEFT JOIN submissions s ON s.assignment_id = a.assignment_id AND s.problem_id = a.problem_id
LEFT JOIN judgings j ON j.submission_id = s.id AND j.is_current
WHERE a.assignment_id = $1
GROUP BY a.assignment_id, a.problem_id, p.id;

-- name: GetAssignmentSlugs :one
SELECT c.id AS course_id, c.slug AS course, a.slug AS assignment FROM assignments a JOIN courses c ON c.id = a.course_id WHERE a.id = $1;

-- name: ShareAssignment :exec
-- Keeps the assignment's problems and pins as they are until the transaction ends.
SELECT 1 FROM assignments WHERE id = $1 FOR KEY SHARE;

-- name: GetPin :one
SELECT problem_version, sheet_questions FROM assignment_problems WHERE assignment_id = $1 AND problem_id = $2;

-- name: LockAttempts :exec
-- Makes one user's parallel requests take turns.
SELECT 1 FROM users WHERE id = $1 FOR NO KEY UPDATE;

-- name: CountAttempts :one
SELECT count(*)::integer FROM submissions s JOIN judgings j ON j.submission_id = s.id AND j.is_current
WHERE s.assignment_id = @assignment_id::uuid AND s.user_id = @user_id AND s.problem_id = @problem_id
  AND j.verdict IS DISTINCT FROM 'judge_error';
