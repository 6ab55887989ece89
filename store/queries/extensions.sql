-- name: ListStudentsWithExtensions :many
SELECT u.id, u.username, coalesce(nullif(trim(m.given_name || ' ' || m.family_name), ''), u.name)::text AS name,
       e.due_at, coalesce(e.reason, '')::text AS reason
FROM course_members m
JOIN users u ON u.id = m.user_id
LEFT JOIN extensions e ON e.user_id = m.user_id AND e.assignment_id = @assignment_id
WHERE m.course_id = @course_id AND m.role = 'student'
ORDER BY u.username;

-- name: SetExtension :exec
INSERT INTO extensions (assignment_id, user_id, due_at, reason) VALUES ($1, $2, $3, $4)
ON CONFLICT (assignment_id, user_id) DO UPDATE SET due_at = excluded.due_at, reason = excluded.reason;

-- name: DeleteExtension :exec
DELETE FROM extensions WHERE assignment_id = $1 AND user_id = $2;
