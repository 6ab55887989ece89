-- name: ListGradebookStudents :many
SELECT u.id, u.username, u.name, (CASE WHEN m.accepted THEN u.email ELSE '' END)::text AS email, m.given_name, m.family_name, m.email AS roster_email,
    m.login, m.student_id, m.canvas_id, m.section
FROM course_members m JOIN users u ON u.id = m.user_id
WHERE m.course_id = @course_id AND m.role = 'student' AND (@username::text = '' OR lower(u.username) = lower(@username))
ORDER BY lower(u.username);

-- name: ListGradebookExtensions :many
SELECT assignment_id, user_id, due_at FROM extensions
WHERE assignment_id = ANY ((SELECT @assignment_ids::uuid[])::uuid[]) AND user_id = coalesce(sqlc.narg(user_id), user_id);

-- name: ListGradeOverrides :many
SELECT o.*, u.username AS author FROM grade_overrides o JOIN users u ON u.id = o.author_id
WHERE o.assignment_id = ANY ((SELECT @assignment_ids::uuid[])::uuid[]) AND o.user_id = coalesce(sqlc.narg(user_id), o.user_id);

-- name: SetGradeOverride :exec
INSERT INTO grade_overrides (assignment_id, user_id, hundredths, reason, author_id) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (assignment_id, user_id) DO UPDATE
SET hundredths = excluded.hundredths, reason = excluded.reason, author_id = excluded.author_id, created_at = now();

-- name: RemoveGradeOverride :one
DELETE FROM grade_overrides WHERE assignment_id = $1 AND user_id = $2 RETURNING hundredths;

-- name: ListGradeSubmissions :many
SELECT s.id, s.problem_id, s.created_at, j.score, coalesce(j.verdict, '')::text AS verdict
FROM submissions s JOIN judgings j ON j.submission_id = s.id AND j.is_current
WHERE s.assignment_id = @assignment_id::uuid AND s.user_id = @user_id
ORDER BY s.created_at DESC, s.id DESC;
