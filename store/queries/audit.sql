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
WHERE e.id < @before AND e.area = ANY (@areas::text[])
  AND (@with_drafts::boolean OR p.owner_id IS NULL OR p.ever_published OR p.owner_id = @reader_id::uuid)
  AND (@actor::text = '' OR lower(a.username) = lower(@actor))
  AND (@username::text = '' OR lower(u.username) = lower(@username))
  AND (@slug::text = '' OR p.slug = @slug)
ORDER BY e.id DESC LIMIT @row_limit::integer;
