-- name: CreateCourse :exec
INSERT INTO courses (id, slug, title, time_zone) VALUES ($1, $2, $3, $4);

-- name: SetMemberRole :exec
INSERT INTO course_members (course_id, user_id, role) VALUES ($1, $2, $3)
ON CONFLICT (course_id, user_id) DO UPDATE SET role = excluded.role;
