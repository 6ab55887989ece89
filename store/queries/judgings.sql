-- name: createAnswerJudging :exec
-- Answers are graded on arrival, so verdict, results and event are one statement.
WITH judging AS (
    INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status,
                          verdict, score, passed, total, finished_at)
    VALUES (@id, @submission_id, @problem_id, @problem_version, @is_current::boolean, 'done',
            @verdict::text, @score, @passed, @total, now())
), results AS (
    INSERT INTO test_results (judging_id, position, verdict, expected)
    SELECT @id, generate_series(1, @total), unnest(@verdicts::text[]), unnest(@expected::bytea[])
)
INSERT INTO events (submission_id, judging_id, kind) SELECT @submission_id, @id, 'verdict' WHERE @is_current::boolean;

-- name: ListTestResults :many
SELECT * FROM test_results WHERE judging_id = $1 ORDER BY position;

-- name: CreateCodeJudging :exec
WITH judging AS (
    INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status)
    VALUES (@id, @submission_id, @problem_id, @problem_version, @is_current, 'queued')
)
INSERT INTO events (submission_id, judging_id, kind) VALUES (@submission_id, @id, 'queued');

-- name: FinishJudging :one
-- One statement, which changes nothing unless the ticket still holds the work.
WITH held AS (
    DELETE FROM work WHERE ticket = @ticket::uuid RETURNING id
), judging AS (
    UPDATE judgings j
    SET status = 'done', verdict = @verdict::text, score = @score, passed = @passed, total = @total,
        time_ms = @time_ms, memory_kb = @memory_kb, compile_output = @compile_output,
        group_scores = @group_scores, finished_at = now()
    FROM held WHERE j.id = held.id RETURNING j.id, j.submission_id, j.is_current
), results AS (
    INSERT INTO test_results (judging_id, position, test_id, verdict, time_ms, memory_kb, actual, stdout, stderr, judge_message,
                              earned, failure, reported)
    SELECT judging.id, generate_series(1, @done::integer), unnest(@test_ids::uuid[]), unnest(@verdicts::text[]),
           unnest(@times::integer[]), unnest(@memories::integer[]),
           unnest(@actuals::bytea[]), unnest(@stdouts::bytea[]), unnest(@stderrs::bytea[]),
           unnest(@judge_messages::bytea[]), unnest(@earned::float8[]), unnest(@failures::bytea[]), unnest(@reported::jsonb[])
    FROM judging
), event AS (
    INSERT INTO events (submission_id, judging_id, kind, done, total)
    SELECT judging.submission_id, judging.id, 'verdict', @done::integer, @total FROM judging
)
SELECT * FROM judging;

-- name: RetireJudgeError :execrows
UPDATE judgings SET is_current = false WHERE id = $1 AND is_current AND verdict = 'judge_error';

-- name: GetCodeJudging :one
SELECT s.code, j.compile_output, j.fault, j.group_scores FROM judgings j JOIN submissions s ON s.id = j.submission_id WHERE j.id = $1;

-- name: ListCodeResults :many
-- A test counts as hidden if it was when judged, or if its input was when last published, in every group that had it.
-- Neither a draft nor another course's tests of a built-in problem have a say. A reported test is as its grader said.
-- Without with_hidden, its data never leaves the database.
SELECT r.verdict, r.time_ms, r.memory_kb, t.id, t.name, t.group_name, t.points, r.earned, r.reported, test.hidden, shown.judge_message,
       i.data AS input, e.data AS expected, shown.actual, shown.stdout, shown.stderr, shown.failure
FROM judgings j
JOIN test_results r ON r.judging_id = j.id
JOIN tests t ON t.problem_id = j.problem_id AND t.id = r.test_id
    AND t.from_version <= j.problem_version AND (t.until_version IS NULL OR t.until_version > j.problem_version)
JOIN problems p ON p.id = j.problem_id
CROSS JOIN LATERAL (SELECT greatest(coalesce(p.published_version, p.latest_version), CASE WHEN p.owner_id IS NOT NULL THEN j.problem_version END) AS version) live
CROSS JOIN LATERAL (
    SELECT (NOT CASE WHEN r.reported IS NULL THEN t.visible AND latest.visible ELSE r.reported @> '{"visible": true}' END)::boolean AS hidden
    FROM tests latest
    WHERE latest.problem_id = t.problem_id AND latest.input_hash = t.input_hash
      AND CASE WHEN p.supplemented THEN latest.id = t.id ELSE latest.from_version <= live.version END
    ORDER BY CASE WHEN int4range(latest.from_version, latest.until_version) @> live.version THEN NULL ELSE coalesce(latest.until_version, p.latest_version + 1) END DESC NULLS FIRST,
             latest.visible DESC LIMIT 1
) test
LEFT JOIN test_results shown ON shown.judging_id = r.judging_id AND shown.position = r.position
    AND (@with_hidden::boolean OR NOT test.hidden)
LEFT JOIN blobs i ON i.hash = t.input_hash AND shown.position IS NOT NULL
LEFT JOIN blobs e ON e.hash = t.expected_hash AND shown.position IS NOT NULL
WHERE j.id = @judging_id ORDER BY r.position;
