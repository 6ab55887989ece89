-- name: LockRosters :exec
-- Orders imports, first sign-ins, uses of links and merges, any two of which may mean the same student.
SELECT pg_advisory_xact_lock(hashtext('gavel rosters'));

-- name: ListRosterCandidates :many
-- The course's members and former members, and the accounts that have one of the keys or an address that starts with one.
SELECT sqlc.embed(u), EXISTS (SELECT FROM roster_accounts r WHERE r.user_id = u.id) AS unclaimed,
       ARRAY(SELECT k.key FROM account_keys k WHERE k.user_id = u.id)::text[] AS keys
FROM users u
WHERE u.merged_into IS NULL AND (
    NOT u.automation AND (lower(u.username) = ANY (@keys::text[]) OR lower(u.email) = ANY (@keys::text[]))
    OR u.id IN (SELECT k.user_id FROM account_keys k WHERE k.key = ANY (@keys::text[]) OR split_part(k.key, '@', 1) = ANY (@keys::text[]))
    OR u.id IN (SELECT m.user_id FROM course_members m WHERE m.course_id = @course_id)
    OR u.id IN (SELECT f.user_id FROM former_members f WHERE f.course_id = @course_id))
ORDER BY u.id;

-- name: ListFormerMembers :many
SELECT * FROM former_members WHERE course_id = $1;

-- name: SaveRosterMember :exec
WITH saved AS (
    INSERT INTO course_members (course_id, user_id, role, given_name, family_name, email, login, student_id, canvas_id, section, accepted)
    VALUES ($1, $2, 'student', $3, $4, $5, $6, $7, $8, $9, $10)
    ON CONFLICT (course_id, user_id) DO UPDATE SET
        given_name = excluded.given_name, family_name = excluded.family_name, email = excluded.email, login = excluded.login,
        student_id = excluded.student_id, canvas_id = excluded.canvas_id, section = excluded.section
    RETURNING course_id, user_id
)
SELECT recall_former_member(saved.course_id, saved.user_id) FROM saved;

-- name: AddRosterAccount :exec
INSERT INTO roster_accounts (user_id, course_id) VALUES ($1, $2);

-- name: CorrectRosterAccount :exec
UPDATE users u SET name = @name, email = @email FROM roster_accounts r
WHERE u.id = @id AND r.user_id = u.id AND r.course_id = @course_id;

-- name: LockRosterAccount :one
-- The row's lock orders a new link with a claim: either no link is made, or the claim withdraws it.
SELECT course_id FROM roster_accounts WHERE user_id = $1 FOR UPDATE;

-- name: ClaimRosterAccount :exec
SELECT claim_roster_account(@user_id::uuid);
