-- name: CreateLink :exec
-- A new link voids the user's earlier ones, and a course's link only that course's.
WITH voided AS (
    DELETE FROM one_time_links l
    WHERE l.user_id = @user_id AND (sqlc.narg(course_id)::uuid IS NULL OR l.course_id = sqlc.narg(course_id)) OR l.expires_at < now())
INSERT INTO one_time_links (secret_hash, user_id, course_id, expires_at) VALUES (@secret_hash, @user_id, sqlc.narg(course_id), @expires_at);

-- name: GetLink :one
SELECT sqlc.embed(u), l.course_id, coalesce(c.slug, '')::text AS course_slug, coalesce(c.title, '')::text AS course_title,
       coalesce(trim(m.given_name || ' ' || m.family_name), '')::text AS roster_name
FROM one_time_links l JOIN users u ON u.id = l.user_id LEFT JOIN courses c ON c.id = l.course_id
LEFT JOIN course_members m ON m.course_id = l.course_id AND m.user_id = l.user_id
WHERE l.secret_hash = $1 AND l.expires_at > now() AND NOT u.disabled;

-- name: MoveCourseLink :exec
UPDATE one_time_links SET user_id = @taker::uuid WHERE user_id = @giver::uuid AND course_id = @course_id::uuid;

-- name: UseLink :execrows
DELETE FROM one_time_links WHERE secret_hash = $1;

-- name: IsSetupLink :one
SELECT EXISTS (SELECT FROM one_time_links WHERE secret_hash = $1 AND user_id IS NULL AND expires_at > now());

-- name: DeleteSetupLinks :exec
DELETE FROM one_time_links WHERE user_id IS NULL;
