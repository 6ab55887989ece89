-- name: summariseWork :many
-- IDs are UUIDv7, so the least tells the age without a join.
SELECT priority, languages,
       (count(*) FILTER (WHERE lease_until IS NULL))::integer AS waiting,
       (count(*) FILTER (WHERE lease_until IS NOT NULL))::integer AS running,
       coalesce(min(id::text COLLATE "C") FILTER (WHERE lease_until IS NULL), '00000000-0000-0000-0000-000000000000')::uuid AS oldest
FROM work GROUP BY priority, languages ORDER BY priority, languages;

-- name: CountJudgeErrors :one
SELECT count(*)::integer FROM judgings WHERE is_current AND verdict = 'judge_error';

-- name: ListJudgeErrors :many
SELECT s.id, p.slug, u.username, s.language, s.created_at, j.fault
FROM judgings j
JOIN submissions s ON s.id = j.submission_id
JOIN problems p ON p.id = s.problem_id
JOIN users u ON u.id = s.user_id
WHERE j.is_current AND j.verdict = 'judge_error' ORDER BY j.submission_id DESC LIMIT @row_limit::integer;

-- name: GetDeliveryBacklog :one
-- What waits for a paused webhook is meant to.
SELECT count(*)::integer AS pending, coalesce(extract(epoch FROM now() - min(d.created_at)), 0)::float8 AS oldest_seconds
FROM deliveries d
WHERE d.state = 'pending' AND NOT EXISTS (SELECT FROM webhooks w WHERE w.id = d.webhook_id AND w.paused);

-- name: GetLastEventID :one
-- Of those that are at least so old.
SELECT coalesce((
    SELECT id FROM events WHERE created_at <= now() - make_interval(secs => @age_seconds) ORDER BY id DESC LIMIT 1), 0)::bigint;

-- name: TallyVerdicts :many
-- Of a range of events, without rejudges. Bucket is how many of the bounds the time to the verdict reached.
SELECT s.kind, j.verdict::text AS verdict, width_bucket(took.seconds, @bounds::float8[])::integer AS bucket,
       count(*) AS verdicts, sum(took.seconds)::float8 AS seconds
FROM events e
JOIN judgings j ON j.id = e.judging_id
JOIN submissions s ON s.id = e.submission_id
CROSS JOIN LATERAL (SELECT extract(epoch FROM e.created_at - j.created_at)::float8 AS seconds) took
WHERE e.id > @after AND e.id <= @until AND e.kind = 'verdict'
  AND NOT EXISTS (SELECT FROM rejudge_items i WHERE i.new_judging_id = j.id)
GROUP BY 1, 2, 3;
