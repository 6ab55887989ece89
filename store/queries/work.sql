-- name: LockOwnersWork :exec
-- Without it, requests that one owner sends at once would all get the same round.
SELECT pg_advisory_xact_lock(hashtextextended(sqlc.arg(owner_id)::uuid::text, 0));

-- name: addWork :exec
-- It joins the round being served, or the one after its owner's last.
WITH turn AS (
    SELECT greatest(
        coalesce(max(w.round) FILTER (WHERE w.lease_until IS NOT NULL), min(w.round), 0),
        max(w.round) FILTER (WHERE w.owner_id = @owner_id) + 1) AS round
    FROM work w WHERE w.priority = @priority
)
INSERT INTO work (id, owner_id, job_kind, priority, round, job_id)
SELECT @id, @owner_id, @job_kind, @priority, turn.round, offer_job(@job_kind, @priority, turn.round) FROM turn;

-- name: getWorkState :one
SELECT w.progress,
       (SELECT count(*) FROM work ahead
        WHERE w.lease_until IS NULL AND ahead.lease_until IS NULL
          AND (ahead.priority, ahead.round, ahead.job_id) <= (w.priority, w.round, w.job_id))::integer AS position
FROM work w WHERE w.id = $1;

-- name: claimWork :one
-- The commit need not wait for the disk: were it lost, job_id would still fence.
WITH held AS (
    UPDATE work SET lease_until = now() + make_interval(secs => @lease_seconds) WHERE job_id = @job_id RETURNING id, failures
), judging AS (
    UPDATE judgings j SET status = 'running', attempt = attempt + 1 FROM held WHERE j.id = held.id
    RETURNING j.id, j.submission_id, j.problem_id, j.problem_version
), event AS (
    INSERT INTO events (submission_id, judging_id, kind) SELECT submission_id, id, 'running' FROM judging
), task AS (
    UPDATE tasks t SET status = 'running' FROM held WHERE t.id = held.id
    RETURNING t.id, t.kind, t.problem_id, t.problem_version, t.language, t.request
)
SELECT claimed.*, held.failures, set_config('synchronous_commit', 'off', true) FROM held, (
    SELECT task.id, task.kind, coalesce(task.problem_id, '00000000-0000-0000-0000-000000000000')::uuid AS problem_id,
           coalesce(task.problem_version, 0)::integer AS problem_version, task.language, task.request
    FROM task
    UNION ALL
    SELECT judging.id, '', judging.problem_id, judging.problem_version, s.language, convert_to(s.code::text, 'UTF8')
    FROM judging JOIN submissions s ON s.id = judging.submission_id
) claimed;

-- name: renewLeases :many
UPDATE work SET lease_until = now() + make_interval(secs => @lease_seconds)
WHERE job_id = ANY (@job_ids::bigint[]) RETURNING job_id;

-- name: setWorkProgress :exec
WITH held AS (
    UPDATE work SET progress = @progress WHERE job_id = @job_id RETURNING id
), event AS (
    INSERT INTO events (submission_id, judging_id, kind, done, total)
    SELECT j.submission_id, j.id, 'progress', @done, @total FROM judgings j JOIN held ON held.id = j.id
), task AS (
    UPDATE tasks t SET status = 'running' FROM held WHERE t.id = held.id -- wakes its readers
)
SELECT set_config('synchronous_commit', 'off', true);

-- name: lockWork :one
SELECT id, failures FROM work WHERE job_id = $1 FOR UPDATE;

-- name: IsWorkOutranked :one
-- Whether more urgent work waits that needs no other languages than these.
-- A long execution is less urgent than live work, and no execution displaces another.
SELECT EXISTS (
    SELECT FROM work mine JOIN work other ON other.lease_until IS NULL
    WHERE mine.job_id = @job_id AND string_to_array(split_part(other.job_kind, ':', 2), '+') <@ @languages::text[]
      AND (other.priority < mine.priority OR other.priority = 1 AND mine.id IN (SELECT task_id FROM long_executions))
      AND (SELECT count(*) FROM executions e WHERE e.task_id IN (mine.id, other.id)) < 2);

-- name: demoteLongExecution :exec
-- Or it would take back the slot that it has just given up.
UPDATE work SET priority = @priority WHERE id = @id AND id IN (SELECT task_id FROM long_executions);

-- name: lockLostWork :many
-- Either the lease ran out, or River handed the job to a worker that never claimed it.
SELECT w.id, w.failures, (w.lease_until IS NOT NULL)::boolean AS started
FROM work w
WHERE w.lease_until < now() OR w.lease_until IS NULL AND NOT EXISTS (
    SELECT FROM river_job r
    WHERE r.id = w.job_id AND (r.state = 'available' OR r.attempted_at > now() - make_interval(secs => @lease_seconds)))
FOR UPDATE OF w SKIP LOCKED;

-- name: RequeueWork :exec
WITH again AS (
    UPDATE work SET job_id = offer_job(job_kind, priority, round), lease_until = NULL, progress = NULL, failures = @failures
    WHERE work.id = @id
), judging AS (
    UPDATE judgings SET status = 'queued' WHERE judgings.id = @id RETURNING judgings.id, submission_id
), task AS (
    UPDATE tasks SET status = 'queued' WHERE tasks.id = @id
)
INSERT INTO events (submission_id, judging_id, kind) SELECT judging.submission_id, judging.id, 'queued' FROM judging;

-- name: GiveUpWork :exec
WITH ended AS (
    DELETE FROM work WHERE work.id = @id
), judging AS (
    UPDATE judgings SET status = 'done', verdict = 'judge_error', fault = @fault, finished_at = now()
    WHERE judgings.id = @id RETURNING judgings.id, submission_id
), task AS (
    UPDATE tasks SET status = 'done', fault = @fault WHERE tasks.id = @id
), search AS (
    UPDATE counterexamples SET status = 'none', fault = @fault WHERE task_id = @id
)
INSERT INTO events (submission_id, judging_id, kind) SELECT judging.submission_id, judging.id, 'verdict' FROM judging;

-- name: deleteSpentRows :exec
-- River never ends the job of a worker that was killed, and does not miss one that is gone when it comes to end it.
WITH jobs AS (
    DELETE FROM river_job WHERE river_job.id IN (
        SELECT r.id FROM river_job r
        WHERE r.queue = 'judge' AND NOT EXISTS (SELECT FROM work w WHERE w.job_id = r.id)
        FOR UPDATE SKIP LOCKED)
)
DELETE FROM workers WHERE live_until < now() - interval '1 day';
