-- name: CreateAnswerJudging :exec
-- Answers are graded on arrival, so verdict, results and event are one statement.
WITH judging AS (
    INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status,
                          verdict, score, passed, total, finished_at)
    VALUES (@id, @submission_id, @problem_id, @problem_version, @is_current, 'done',
            @verdict::text, @score, @passed, @total, now())
), results AS (
    INSERT INTO test_results (judging_id, position, verdict, expected)
    SELECT @id, generate_series(1, @total), unnest(@verdicts::text[]), unnest(@expected::bytea[])
)
INSERT INTO events (submission_id, judging_id, kind) SELECT @submission_id, @id, 'verdict' WHERE @is_current;

-- name: ListTestResults :many
SELECT * FROM test_results WHERE judging_id = $1 ORDER BY position;
