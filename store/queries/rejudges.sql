-- name: CreateRejudge :exec
INSERT INTO rejudges (id, problem_id, problem_version, submission_id, verdict, reason, author_id, assignment_id, follow_up)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9);

-- name: FindOpenRejudge :one
SELECT rejudge_id FROM rejudge_items WHERE old_judging_id IS NULL AND submission_id = ANY (@submission_ids::uuid[]) LIMIT 1;

-- name: AddRejudgeItems :exec
INSERT INTO rejudge_items (rejudge_id, submission_id, new_judging_id)
SELECT @rejudge_id, unnest(@submission_ids::uuid[]), unnest(@judging_ids::uuid[]);

-- name: AddLeftAloneItems :exec
INSERT INTO rejudge_items (rejudge_id, submission_id, left_alone)
SELECT @rejudge_id, unnest(@submission_ids::uuid[]), unnest(@reasons::text[]);

-- name: addBackgroundJudgings :exec
-- As addWork would add them one by one: a round each, so that other owners get their turns in between.
WITH item AS (
    SELECT unnest(@ids::uuid[]) AS id, unnest(@submission_ids::uuid[]) AS submission_id, unnest(@languages::text[]) AS languages,
           generate_series(0, cardinality(@ids::uuid[]) - 1) AS place
), judging AS (
    INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status)
    SELECT item.id, item.submission_id, @problem_id, @problem_version, false, 'queued' FROM item
), turn AS (
    SELECT coalesce(max(w.round) FILTER (WHERE w.lease_until IS NOT NULL), min(w.round), 0) AS round
    FROM work w WHERE w.priority = @priority
)
INSERT INTO work (id, owner_id, languages, priority, round)
SELECT item.id, @owner_id, string_to_array(item.languages, ' '), @priority, turn.round + item.place FROM item, turn;

-- name: ListAnswerContents :many
SELECT id, inputs, answers FROM submissions WHERE id = ANY (@ids::uuid[]);

-- name: ListRejudges :many
SELECT sqlc.embed(r), p.slug, u.username
FROM rejudges r JOIN problems p ON p.id = r.problem_id JOIN users u ON u.id = r.author_id
WHERE r.problem_id = @problem_id AND r.assignment_id IS NULL AND r.id < @before
  AND (r.author_id = @reader::uuid OR sees_rejudge(@reader::uuid, r.id))
ORDER BY r.id DESC LIMIT @row_limit::integer;

-- name: SeesRejudge :one
SELECT sees_rejudge(@reader::uuid, @id::uuid)::boolean;

-- name: GetRejudge :one
SELECT sqlc.embed(r), p.slug, u.username
FROM rejudges r JOIN problems p ON p.id = r.problem_id JOIN users u ON u.id = r.author_id
WHERE r.id = $1;

-- name: CountRejudgeOutcomes :many
SELECT outcome, count(*)::integer AS items,
       (count(*) FILTER (WHERE applied))::integer AS applied, (count(*) FILTER (WHERE restored))::integer AS restored
FROM rejudge_outcomes WHERE rejudge_id = $1 GROUP BY outcome;

-- name: ListRejudgeOutcomes :many
SELECT o.submission_id, u.username, s.kind, s.language, s.created_at,
       o.outcome, o.old_verdict, o.old_score, o.new_verdict, o.new_score, o.applied, o.restored, coalesce(n.fault, '')::text AS fault
FROM rejudge_outcomes o
JOIN submissions s ON s.id = o.submission_id
JOIN users u ON u.id = s.user_id
LEFT JOIN judgings n ON n.id = o.new_judging_id
WHERE o.rejudge_id = @rejudge_id AND o.submission_id > @after AND o.outcome = ANY (@outcomes::text[])
ORDER BY o.submission_id LIMIT @row_limit::integer;

-- name: SetRejudgeState :exec
UPDATE rejudges SET state = $2, never_lower = $3, changed_at = now() WHERE id = $1;

-- name: CloseRejudgeItems :many
-- Fixes what each item is compared with, and marks those with one of the outcomes as applied.
UPDATE rejudge_items i
SET old_judging_id = o.old_judging_id, undo_judging_id = CASE WHEN o.outcome = ANY (@outcomes::text[]) THEN o.old_judging_id END
FROM rejudge_outcomes o
WHERE i.rejudge_id = @rejudge_id AND o.rejudge_id = @rejudge_id AND o.submission_id = i.submission_id
RETURNING i.undo_judging_id, i.new_judging_id;

-- name: RestoreRejudgeItems :many
-- Leaves what a later rejudge has replaced, and never brings back a judge_error.
UPDATE rejudge_items i SET restored = true
FROM judgings n, judgings back
WHERE i.rejudge_id = $1 AND n.id = i.new_judging_id AND n.is_current AND back.id = i.undo_judging_id AND back.verdict <> 'judge_error'
RETURNING i.undo_judging_id, i.new_judging_id;

-- name: BypassUndoneRejudge :exec
-- Undoing a later rejudge must not bring this one's results back.
UPDATE rejudge_items later SET undo_judging_id = undone.undo_judging_id
FROM rejudge_items undone JOIN judgings back ON back.id = undone.undo_judging_id
WHERE undone.rejudge_id = $1 AND later.undo_judging_id = undone.new_judging_id AND back.verdict <> 'judge_error';

-- name: RetireJudgings :exec
UPDATE judgings SET is_current = false WHERE id = ANY (@ids::uuid[]);

-- name: PromoteJudgings :many
WITH promoted AS (
    UPDATE judgings j SET is_current = true
    FROM (SELECT unnest(@ids::uuid[]) AS id, unnest(@previous_ids::uuid[]) AS previous_id) pair
    WHERE j.id = pair.id RETURNING j.id, j.submission_id, pair.previous_id
)
INSERT INTO events (submission_id, judging_id, previous_judging_id, kind, rejudge_id)
SELECT promoted.submission_id, promoted.id, promoted.previous_id, @kind, @rejudge_id::uuid FROM promoted RETURNING submission_id;

-- name: DropRejudgeWork :many
-- A worker that is at one of them finds its lease gone, and writes nothing.
WITH dropped AS (
    DELETE FROM work w USING rejudge_items i WHERE i.rejudge_id = @rejudge_id AND w.id = i.new_judging_id RETURNING w.id
), items AS (
    UPDATE rejudge_items SET new_judging_id = NULL, left_alone = 'dropped' FROM dropped WHERE new_judging_id = dropped.id
)
SELECT dropped.id FROM dropped;

-- name: DeleteUnfinishedJudgings :exec
WITH gone AS (DELETE FROM events WHERE judging_id = ANY (@ids::uuid[]))
DELETE FROM judgings WHERE id = ANY (@ids::uuid[]);

-- name: ListArrivals :many
-- The submissions to an assignment that its rejudge does not hold, and that another version judged.
SELECT s.id FROM rejudges r
JOIN submissions s ON s.assignment_id = r.assignment_id AND s.problem_id = r.problem_id
JOIN judgings j ON j.submission_id = s.id AND j.is_current AND j.problem_version <> r.problem_version
WHERE r.id = $1 AND NOT EXISTS (SELECT FROM rejudge_items i WHERE i.rejudge_id = r.id AND i.submission_id = s.id);

-- name: ListStrandedByUndo :many
-- The submissions that an undone rejudge's version judged on arrival, if the undoing moved the assignment back.
SELECT s.id FROM rejudges r
JOIN assignment_problems pin ON pin.assignment_id = r.assignment_id AND pin.problem_id = r.problem_id
 AND pin.problem_version = r.previous_pin AND pin.problem_version <> r.problem_version
JOIN submissions s ON s.assignment_id = r.assignment_id AND s.problem_id = r.problem_id
JOIN judgings j ON j.submission_id = s.id AND j.is_current AND j.problem_version = r.problem_version
WHERE r.id = $1 AND NOT EXISTS (SELECT FROM rejudge_items i WHERE i.rejudge_id = r.id AND i.submission_id = s.id);

-- name: NotifyEndedRejudge :exec
-- Of the open rejudge that holds a submission, if none of its judgings is left in the queue.
SELECT pg_notify('gavel_change', i.rejudge_id::text) FROM rejudge_items i
WHERE i.submission_id = $1 AND i.old_judging_id IS NULL AND NOT EXISTS (SELECT FROM work w WHERE w.owner_id = i.rejudge_id);
