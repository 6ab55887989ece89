-- name: LockRosters :exec
-- Two courses may import the same new student at once.
SELECT pg_advisory_xact_lock(hashtext('gavel rosters'));

-- name: ListUsersByKeys :many
SELECT sqlc.embed(u), (r.user_id IS NOT NULL)::boolean AS unclaimed
FROM users u LEFT JOIN roster_accounts r ON r.user_id = u.id
WHERE NOT u.automation AND (lower(u.username) = ANY (@keys::text[]) OR lower(u.email) = ANY (@keys::text[]))
ORDER BY u.id;

-- name: SaveRosterMember :exec
INSERT INTO course_members (course_id, user_id, role, given_name, family_name, email, login, student_id, canvas_id, section)
VALUES ($1, $2, 'student', $3, $4, $5, $6, $7, $8, $9)
ON CONFLICT (course_id, user_id) DO UPDATE SET
    given_name = excluded.given_name, family_name = excluded.family_name, email = excluded.email, login = excluded.login,
    student_id = excluded.student_id, canvas_id = excluded.canvas_id, section = excluded.section;

-- name: AddRosterAccount :exec
INSERT INTO roster_accounts (user_id, course_id) VALUES ($1, $2);

-- name: CorrectRosterAccount :exec
UPDATE users u SET name = @name, email = @email FROM roster_accounts r
WHERE u.id = @id AND r.user_id = u.id AND r.course_id = @course_id AND NOT r.outgrown;

-- name: NoteRosterLink :execrows
-- The row's lock orders this with a claim: either no link is made, or the claim withdraws it.
UPDATE roster_accounts SET link_hash = @link_hash
WHERE user_id = @user_id AND (course_id = @course_id AND NOT outgrown OR @by_admin::boolean);
