-- name: listIdleJobs :one
-- The kinds of job that would find nothing to do for these subjects. Leaving them out keeps a verdict quick.
SELECT array_remove(ARRAY[
    CASE WHEN NOT (SELECT present FROM any_webhook) THEN 'announce_verdicts' END,
    CASE WHEN NOT EXISTS (
        SELECT FROM rejudge_items WHERE submission_id = ANY ((SELECT @subjects::uuid[])::uuid[]) AND old_judging_id IS NULL
    ) THEN 'end_rejudge' END
], NULL)::text[];

-- name: listOwedJobs :many
-- The jobs that the tables call for. The kinds are those of follow_ups.go.
SELECT 'announce_verdicts'::text AS kind, e.submission_id AS subject FROM events e
WHERE NOT e.announced AND e.kind IN ('verdict', 'rejudged', 'restored') AND e.created_at >= (SELECT min(created_at) FROM webhooks)
UNION SELECT 'finish_check', p.id FROM publications p WHERE p.report IS NULL AND p.id NOT IN (SELECT id FROM work)
UNION SELECT 'advance_hunt', h.task_id FROM hunt_tasks h WHERE NOT EXISTS (SELECT FROM work w WHERE w.owner_id = h.hunt_id)
UNION SELECT 'call_back', x.task_id FROM executions x WHERE x.callback_url <> '' AND x.finished_at IS NOT NULL
UNION SELECT 'deliver', d.id FROM deliveries d
      WHERE d.state = 'pending' AND NOT EXISTS (SELECT FROM webhooks w WHERE w.id = d.webhook_id AND w.paused);
