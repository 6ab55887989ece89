-- name: LockOwnersWork :exec
-- Without it, requests that one owner sends at once would all get the same round.
SELECT pg_advisory_xact_lock(hashtextextended(sqlc.arg(owner_id)::uuid::text, 0));

-- name: addWork :exec
-- It joins the round being served, or the one after its owner's last.
INSERT INTO work (id, owner_id, languages, priority, round)
SELECT @id, @owner_id, @languages, @priority, greatest(
    coalesce(max(w.round) FILTER (WHERE w.lease_until IS NOT NULL), min(w.round), 0),
    max(w.round) FILTER (WHERE w.owner_id = @owner_id) + 1)
FROM work w WHERE w.priority = @priority;

-- name: getWorkState :one
SELECT w.progress,
       (SELECT count(*) FROM work ahead
        WHERE w.lease_until IS NULL AND ahead.lease_until IS NULL
          AND (ahead.priority, ahead.round, ahead.queued_at) <= (w.priority, w.round, w.queued_at))::integer AS position
FROM work w WHERE w.id = $1;

-- name: ListWaitingWork :many
SELECT id FROM work WHERE lease_until IS NULL ORDER BY priority, round, queued_at;

-- name: ClaimWork :one
-- A claim that is repeated, because its answer was lost, finds the same work by its ticket.
-- The commit need not wait for the disk: were it lost, the work would wait again and the ticket would write nothing.
WITH held AS (
    UPDATE work SET ticket = @ticket::uuid, lease_until = now() + make_interval(secs => @lease_seconds)
    WHERE work.id = coalesce(
        (SELECT own.id FROM work own WHERE own.ticket = @ticket::uuid FOR UPDATE),
        (SELECT w.id FROM work w WHERE w.lease_until IS NULL AND w.languages <@ (SELECT @languages::text[])
         ORDER BY w.priority, w.round, w.queued_at LIMIT 1 FOR UPDATE SKIP LOCKED))
    RETURNING work.id, failures
), judging AS (
    UPDATE judgings j SET status = 'running', attempt = attempt + 1 FROM held WHERE j.id = held.id
    RETURNING j.id, j.submission_id, j.problem_id, j.problem_version
), event AS (
    INSERT INTO events (submission_id, judging_id, kind) SELECT submission_id, id, 'running' FROM judging
), task AS (
    UPDATE tasks t SET status = 'running' FROM held WHERE t.id = held.id
    RETURNING t.id, t.kind, t.problem_id, t.problem_version, t.language, t.request
), execution AS (
    UPDATE executions e SET started_at = now() FROM task WHERE e.task_id = task.id
)
SELECT claimed.*, held.failures, set_config('synchronous_commit', 'off', true) FROM held, (
    SELECT task.id, task.kind, coalesce(task.problem_id, '00000000-0000-0000-0000-000000000000')::uuid AS problem_id,
           coalesce(task.problem_version, 0)::integer AS problem_version, task.language, task.request
    FROM task
    UNION ALL
    SELECT judging.id, '', judging.problem_id, judging.problem_version, s.language, convert_to(s.code::text, 'UTF8')
    FROM judging JOIN submissions s ON s.id = judging.submission_id
) claimed;

-- name: RenewLeases :many
UPDATE work SET lease_until = now() + make_interval(secs => @lease_seconds)
WHERE ticket = ANY (@tickets::uuid[]) RETURNING ticket::uuid;

-- name: SetWorkProgress :exec
WITH held AS (
    UPDATE work SET progress = @progress WHERE ticket = @ticket::uuid RETURNING id
), event AS (
    INSERT INTO events (submission_id, judging_id, kind, done, total)
    SELECT j.submission_id, j.id, 'progress', @done, @total FROM judgings j JOIN held ON held.id = j.id
), task AS (
    UPDATE tasks t SET status = 'running' FROM held WHERE t.id = held.id -- wakes its readers
)
SELECT set_config('synchronous_commit', 'off', true);

-- name: LockWork :one
SELECT id, failures FROM work WHERE ticket = @ticket::uuid FOR UPDATE;

-- name: MoreUrgentWorkWaits :one
-- Of that which needs no other languages than these.
-- A long execution is less urgent than live work, and no execution displaces another.
SELECT EXISTS (
    SELECT FROM work mine JOIN work other ON other.lease_until IS NULL
    WHERE mine.ticket = @ticket::uuid AND other.languages <@ @languages::text[]
      AND (other.priority < mine.priority OR other.priority = 0 AND mine.id IN (SELECT task_id FROM long_executions))
      AND (SELECT count(*) FROM executions e WHERE e.task_id IN (mine.id, other.id)) < 2);

-- name: LockLostWork :many
SELECT id, failures FROM work WHERE lease_until < now() FOR UPDATE SKIP LOCKED;

-- name: RequeueWork :exec
-- It goes to the end of its round. A long execution goes behind live work, or it would take back the slot that it has just given up.
WITH again AS (
    UPDATE work SET ticket = NULL, lease_until = NULL, progress = NULL, failures = @failures, queued_at = clock_timestamp(),
                    priority = CASE WHEN work.id IN (SELECT task_id FROM long_executions) THEN 1 ELSE priority END
    WHERE work.id = @id
), judging AS (
    UPDATE judgings SET status = 'queued' WHERE judgings.id = @id RETURNING judgings.id, submission_id
), task AS (
    UPDATE tasks SET status = 'queued' WHERE tasks.id = @id
)
INSERT INTO events (submission_id, judging_id, kind) SELECT judging.submission_id, judging.id, 'queued' FROM judging;

-- name: failWork :one
-- The subject is the task, or a judging's submission.
WITH ended AS (
    DELETE FROM work WHERE work.id = @id RETURNING work.id
), judging AS (
    UPDATE judgings j SET status = 'done', verdict = 'judge_error', fault = @fault, finished_at = now()
    FROM ended WHERE j.id = ended.id RETURNING j.id, j.submission_id, j.is_current
), event AS (
    INSERT INTO events (submission_id, judging_id, kind) SELECT judging.submission_id, judging.id, 'verdict' FROM judging
), task AS (
    UPDATE tasks t SET status = 'done', fault = @fault FROM ended WHERE t.id = ended.id RETURNING t.id, t.kind
), execution AS (
    UPDATE executions e SET finished_at = now() FROM task WHERE e.task_id = task.id
), search AS (
    UPDATE counterexamples c SET status = 'none', fault = @fault FROM task WHERE c.task_id = task.id
)
SELECT task.id AS subject, task.kind AS task_kind, false AS is_current FROM task
UNION ALL SELECT judging.submission_id, '', judging.is_current FROM judging;

-- name: ForgetOldWorkers :execrows
DELETE FROM workers WHERE id IN (
    SELECT old.id FROM workers old WHERE old.live_until < now() - interval '1 day' LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);
