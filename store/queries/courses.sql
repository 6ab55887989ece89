-- name: CreateCourse :exec
INSERT INTO courses (id, slug, title, time_zone) VALUES ($1, $2, $3, $4);

-- name: AddCreator :exec
INSERT INTO course_members (course_id, user_id, role, accepted) VALUES ($1, $2, 'instructor', true);

-- name: SetMemberRole :exec
-- A course's sign-in link is only for its student, so a change of role ends it.
WITH withdrawn AS (
    DELETE FROM one_time_links l WHERE l.course_id = @course_id::uuid AND l.user_id = @user_id::uuid
), saved AS (
    INSERT INTO course_members (course_id, user_id, role) VALUES (@course_id::uuid, @user_id::uuid, @role)
    ON CONFLICT (course_id, user_id) DO UPDATE SET role = excluded.role RETURNING course_id, user_id
)
SELECT recall_former_member(saved.course_id, saved.user_id) FROM saved;

-- name: UpdateCourse :exec
UPDATE courses SET title = $2, time_zone = $3 WHERE id = $1;

-- name: SetJoinCode :exec
UPDATE courses SET join_code = $2 WHERE id = $1;

-- name: GetCourseByJoinCode :one
SELECT * FROM courses WHERE join_code = @code::text;

-- name: LockCourseMembers :exec
-- Serialises changes to one course's members, and lets rows that refer to the course be written meanwhile.
SELECT FROM courses WHERE id = $1 FOR NO KEY UPDATE;

-- name: JoinCourse :execrows
WITH joined AS (
    INSERT INTO course_members (course_id, user_id, role, accepted, by_code) VALUES ($1, $2, 'student', true, true)
    ON CONFLICT DO NOTHING RETURNING course_id, user_id
)
SELECT recall_former_member(joined.course_id, joined.user_id) FROM joined;

-- name: SetAccepted :execrows
UPDATE course_members SET accepted = $3 WHERE course_id = $1 AND user_id = $2 AND accepted <> $3;

-- name: ForgetAcceptances :exec
UPDATE course_members SET accepted = false WHERE user_id = $1;

-- name: RemoveMember :exec
WITH removed AS (DELETE FROM course_members m WHERE m.course_id = $1 AND m.user_id = $2 RETURNING *),
     withdrawn AS (DELETE FROM one_time_links l USING removed WHERE (l.course_id, l.user_id) = (removed.course_id, removed.user_id))
INSERT INTO former_members (course_id, user_id, given_name, family_name, email, login, student_id, canvas_id, section)
SELECT course_id, user_id, given_name, family_name, email, login, student_id, canvas_id, section FROM removed;

-- name: HasOtherInstructor :one
SELECT EXISTS (
    SELECT FROM course_members m JOIN users u ON u.id = m.user_id
    WHERE m.course_id = $1 AND m.user_id <> $2 AND m.role = 'instructor' AND NOT u.disabled
);

-- name: ListCoursePeople :many
SELECT sqlc.embed(m), sqlc.embed(u), (r.user_id IS NOT NULL)::boolean AS unclaimed,
       EXISTS (SELECT FROM one_time_links l
               WHERE l.user_id = u.id AND l.expires_at > now() AND coalesce(l.course_id, m.course_id) = m.course_id) AS has_link
FROM course_members m JOIN users u ON u.id = m.user_id LEFT JOIN roster_accounts r ON r.user_id = u.id
WHERE m.course_id = @course_id AND lower(u.username) > lower(@after)
  AND (@username::text = '' OR lower(u.username) = lower(@username))
ORDER BY lower(u.username) LIMIT @row_limit::integer;
