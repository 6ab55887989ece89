-- name: ListEvents :many
-- What happened to a rejudge's judging before it became current is nobody's news.
SELECT * FROM events e
WHERE e.submission_id = @submission_id AND e.judging_id = @judging_id AND e.id > @after
  AND NOT EXISTS (SELECT FROM events later WHERE later.judging_id = e.judging_id AND later.id > e.id AND later.rejudge_id IS NOT NULL)
ORDER BY e.id;

-- name: ListVerdictChanges :many
SELECT e.created_at, (e.kind = 'restored')::boolean AS undone, r.id AS rejudge_id, r.reason,
       coalesce(o.verdict, '')::text AS old_verdict, o.score AS old_score,
       coalesce(n.verdict, '')::text AS new_verdict, n.score AS new_score
FROM events e
JOIN rejudges r ON r.id = e.rejudge_id
JOIN judgings o ON o.id = e.previous_judging_id
JOIN judgings n ON n.id = e.judging_id
WHERE e.submission_id = $1 AND (o.verdict <> n.verdict OR o.score <> n.score)
ORDER BY e.id DESC;
