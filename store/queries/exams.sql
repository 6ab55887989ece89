-- name: ListWithholdingExams :many
-- Some may have just closed: the exact instant is for the grading rules to say.
SELECT sqlc.embed(a), c.title AS course_title, c.time_zone, e.due_at AS extended_to,
       awaited_due_at(a.id, @user_id::uuid)::timestamptz AS awaited_due_at, exam_problems(a.id)::uuid[] AS problem_ids
FROM assignments a
JOIN courses c ON c.id = a.course_id
LEFT JOIN extensions e ON e.assignment_id = a.id AND e.user_id = @user_id::uuid
WHERE a.id IN (SELECT w.id FROM withholding_exams(@user_id::uuid) w);

-- name: SetAnswersReleased :exec
UPDATE assignments SET answers_released = $2 WHERE id = $1;

-- name: WithdrawSheets :exec
-- The unanswered sheets of these students, and anybody's for a problem that has left the assignment.
UPDATE sheets h SET withdrawn = true
WHERE h.assignment_id = @assignment_id::uuid AND NOT h.withdrawn
  AND NOT EXISTS (SELECT FROM submissions s WHERE s.sheet_id = h.id)
  AND (h.user_id = ANY (@user_ids::uuid[]) OR NOT EXISTS (
        SELECT FROM assignment_problems p WHERE p.assignment_id = h.assignment_id AND p.problem_id = h.problem_id));

-- name: IsSheetWithdrawn :one
SELECT sheet_is_withdrawn(@id::uuid)::boolean;
