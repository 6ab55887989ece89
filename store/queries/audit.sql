-- name: AddAuditEntry :exec
INSERT INTO audit_entries (actor_id, area, action, summary, user_id, problem_id, submission_id, rejudge_id, course_id)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9);

-- name: ListAuditEntries :many
SELECT e.id, e.created_at, e.area, e.action, e.summary, e.submission_id, e.rejudge_id,
       coalesce(a.username, '')::text AS actor, coalesce(u.username, '')::text AS username, coalesce(p.slug, '')::text AS slug
FROM audit_entries e
LEFT JOIN users a ON a.id = e.actor_id
LEFT JOIN users u ON u.id = e.user_id
LEFT JOIN problems p ON p.id = e.problem_id
LEFT JOIN rejudges r ON r.id = e.rejudge_id
LEFT JOIN assignments ra ON ra.id = r.assignment_id
WHERE e.id < @before AND (@area::text = '' OR e.area = @area)
  AND (@sees_all::boolean OR (
        (p.owner_id IS NULL OR p.ever_published OR p.owner_id = @reader::uuid)
    AND (p.course_id IS NULL OR problem_role(@reader, p.id) = 'staff')
    AND CASE
        WHEN e.submission_id IS NOT NULL THEN EXISTS (SELECT FROM visible_submissions(@reader) s WHERE s.id = e.submission_id)
        WHEN coalesce(e.course_id, ra.course_id) IS NOT NULL THEN coalesce(e.course_id, ra.course_id) IN (
            SELECT m.course_id FROM course_members m WHERE m.user_id = @reader AND m.role <> 'student')
        WHEN r.id IS NOT NULL THEN r.author_id = @reader
        ELSE e.area = 'problems' END))
  AND (@actor::text = '' OR lower(a.username) = lower(@actor))
  AND (@username::text = '' OR lower(u.username) = lower(@username))
  AND (@slug::text = '' OR p.slug = @slug)
ORDER BY e.id DESC LIMIT @row_limit::integer;
