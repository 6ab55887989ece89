-- name: LockUser :one
SELECT * FROM users WHERE id = $1 FOR NO KEY UPDATE;

-- name: ListPlaces :many
SELECT sqlc.embed(m), c.slug FROM course_members m JOIN courses c ON c.id = m.course_id WHERE m.user_id = $1 ORDER BY c.slug;

-- name: ListClashingOverrides :many
SELECT a.course_id, c.slug AS course, a.slug AS assignment
FROM grade_overrides g JOIN grade_overrides t ON t.assignment_id = g.assignment_id AND t.hundredths <> g.hundredths
JOIN assignments a ON a.id = g.assignment_id JOIN courses c ON c.id = a.course_id
WHERE g.user_id = @giver AND t.user_id = @taker ORDER BY c.slug, a.slug;

-- name: HasSupplements :one
SELECT EXISTS (SELECT FROM supplements WHERE instructor_id = $1);

-- name: CountUserSubmissions :one
SELECT count(*)::integer FROM submissions WHERE user_id = $1;

-- name: MovePlace :exec
SELECT move_place(@course_id::uuid, @giver::uuid, @taker::uuid);

-- name: MergeAccounts :exec
SELECT merge_accounts(@giver::uuid, @taker::uuid);
