-- name: TakeUnannouncedVerdicts :many
-- A rejudge's judging is news when it is applied, not while it is only a preview.
WITH taken AS (
    UPDATE events SET announced = true
    WHERE events.submission_id = $1 AND NOT announced AND events.kind IN ('verdict', 'rejudged', 'restored') RETURNING *
)
SELECT e.created_at AS given_at, p.slug AS problem, j.problem_version, u.username, c.slug AS course, a.slug AS assignment,
       s.kind, s.language, s.created_at, j.verdict, j.score, j.passed, j.total, j.time_ms, j.memory_kb,
       o.verdict AS previous_verdict, o.score AS previous_score
FROM taken e
JOIN judgings j ON j.id = e.judging_id AND j.submission_id = e.submission_id AND j.status = 'done'
JOIN submissions s ON s.id = j.submission_id
JOIN problems p ON p.id = s.problem_id
JOIN users u ON u.id = s.user_id
LEFT JOIN assignments a ON a.id = s.assignment_id
LEFT JOIN courses c ON c.id = a.course_id
LEFT JOIN judgings o ON o.id = e.previous_judging_id
WHERE (o.verdict, o.score) IS DISTINCT FROM (j.verdict, j.score)
  AND (o.id IS NOT NULL OR NOT EXISTS (SELECT FROM rejudge_items i WHERE i.new_judging_id = j.id))
ORDER BY e.id;

-- name: CreateVerdictDeliveries :many
-- It skips a webhook that is being deleted, rather than wait for that or fail by it.
INSERT INTO deliveries (webhook_id, receiver, subject, type, data, created_at)
SELECT w.id, w.id::text, @submission_id::uuid, @type, @data, @given_at FROM webhooks w
WHERE w.created_at <= @given_at AND may_be_told(w.owner_id, @submission_id::uuid) FOR KEY SHARE SKIP LOCKED RETURNING id;

-- name: CreateTestDelivery :one
INSERT INTO deliveries (webhook_id, receiver, type, data)
SELECT w.id, w.id::text, @type, @data FROM webhooks w WHERE w.id = @webhook_id FOR KEY SHARE RETURNING id;

-- name: CreateCallback :one
INSERT INTO deliveries (callback_url, receiver, subject, type) VALUES (@url::text, @receiver, @task_id::uuid, 'callback') RETURNING id;

-- name: ListDeliveries :many
SELECT * FROM deliveries
WHERE webhook_id = @webhook_id::uuid AND position < @before AND (@state::text = '' OR state = @state)
  AND may_be_told(@reader::uuid, subject)
ORDER BY position DESC LIMIT @row_limit::integer;

-- name: ListDeliveryAttempts :many
SELECT * FROM delivery_attempts WHERE delivery_id = ANY (@ids::uuid[]) ORDER BY claim;

-- name: Redeliver :execrows
UPDATE deliveries SET state = 'pending', failures = 0, claim = claim + 1, due_at = now()
WHERE id = @id AND webhook_id = @webhook_id::uuid AND may_be_told(@reader::uuid, subject);

-- name: ListPendingDeliveries :many
SELECT id FROM deliveries WHERE webhook_id = @webhook_id::uuid AND state = 'pending';

-- name: GetNextAttempt :one
-- No row if none is to come. The lock waits for a webhook that is being resumed, which may not have seen this delivery.
SELECT d.receiver, (w.id IS NULL)::boolean AS is_callback,
       extract(epoch FROM greatest(d.due_at, w.held_until) - now())::float8 AS wait_seconds
FROM deliveries d LEFT JOIN webhooks w ON w.id = d.webhook_id
WHERE d.id = $1 AND d.state = 'pending'
  AND CASE WHEN w.paused THEN (SELECT NOT latest.paused FROM webhooks latest WHERE latest.id = w.id FOR SHARE) ELSE true END;

-- name: ClaimDelivery :one
-- The receiver's oldest that is due.
WITH claimed AS (
    UPDATE deliveries SET claim = claim + 1, due_at = now() + make_interval(secs => @lease_seconds::float8)
    WHERE deliveries.id = (
        SELECT due.id FROM deliveries due
        WHERE due.state = 'pending' AND due.receiver = @receiver AND due.due_at <= now() AND NOT EXISTS (
            SELECT FROM webhooks hook
            WHERE hook.id = due.webhook_id AND (hook.paused OR hook.held_until > now() OR NOT can_sign(hook.id, @keys::bytea[])))
        ORDER BY due.due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING *
)
SELECT d.id, d.webhook_id, d.subject, d.type, d.data, d.failures, d.claim, d.created_at,
       (w.id IS NULL)::boolean AS is_callback, coalesce(w.url, d.callback_url)::text AS url, coalesce(w.secret, '')::text AS unsealed_secret,
       ARRAY(SELECT DISTINCT ON (s.id) c.sealed FROM webhook_secrets s JOIN sealed_secrets c ON c.secret_id = s.id
             WHERE s.webhook_id = w.id AND (s.expires_at IS NULL OR s.expires_at > now()) AND c.public_key = ANY (@keys::bytea[])
             ORDER BY s.id DESC)::bytea[] AS sealed_secrets,
       (w.id IS NULL OR may_be_told(w.owner_id, d.subject))::boolean AS permitted
FROM claimed d LEFT JOIN webhooks w ON w.id = d.webhook_id;

-- name: FinishDeliveryAttempt :exec
-- The attempt is logged even if the delivery has been claimed again since.
WITH logged AS (
    INSERT INTO delivery_attempts (delivery_id, claim, started_at, duration_ms, status, error)
    SELECT d.id, @claim, @started_at, @duration_ms, sqlc.narg(status), @error FROM deliveries d WHERE d.id = @id FOR KEY SHARE
    RETURNING delivery_id
)
UPDATE deliveries
SET state = @state, failures = @failures, due_at = now() + make_interval(secs => @delay_seconds::float8)
FROM logged WHERE deliveries.id = logged.delivery_id AND deliveries.claim = @claim;

-- name: SetDeliveryLease :exec
UPDATE deliveries SET due_at = now() + make_interval(secs => @lease_seconds::float8) WHERE id = @id AND claim = @claim;

-- name: DeleteOldDeliveries :execrows
DELETE FROM deliveries WHERE id IN (
    SELECT old.id FROM deliveries old WHERE old.due_at < now() - make_interval(days => @days::integer)
    LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);
