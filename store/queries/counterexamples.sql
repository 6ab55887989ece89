-- name: GetCounterexample :one
-- Of a submission's current judging. Status is empty if no search was made.
SELECT j.id AS judging_id, j.problem_version, c.task_id, coalesce(c.status, '')::text AS status,
       c.input, c.expected, c.actual, c.stderr, coalesce(c.verdict, '')::text AS verdict,
       coalesce(c.mistake, '')::text AS mistake, coalesce(c.hint, '')::text AS hint, coalesce(c.fault, '')::text AS fault,
       coalesce(c.tried, 0)::integer AS tried, coalesce(c.minimal, false)::boolean AS minimal
FROM judgings j LEFT JOIN counterexamples c ON c.judging_id = j.id
WHERE j.submission_id = $1 AND j.is_current;

-- name: addCounterexample :one
-- It returns no row unless the judging calls for a search and has none.
WITH added AS (
    INSERT INTO counterexamples (judging_id, task_id)
    SELECT j.id, @task_id FROM judgings j JOIN submissions s ON s.id = j.submission_id
    WHERE j.id = @judging_id AND j.is_current AND s.kind = 'code' AND j.verdict IN ('wrong_answer', 'runtime_error')
      AND NOT EXISTS (SELECT FROM problem_settings p WHERE p.problem_id = j.problem_id AND NOT p.counterexamples)
    ON CONFLICT (judging_id) DO NOTHING RETURNING judging_id
)
SELECT s.user_id, s.language, s.source, j.problem_id, j.problem_version
FROM added JOIN judgings j ON j.id = added.judging_id JOIN submissions s ON s.id = j.submission_id;

-- name: isSearch :one
SELECT EXISTS (SELECT FROM counterexamples WHERE task_id = $1);

-- name: finishCounterexample :exec
UPDATE counterexamples
SET status = @status, input = @input, expected = @expected, verdict = @verdict, actual = @actual, stderr = @stderr,
    mistake = @mistake, hint = @hint, tried = @tried, minimal = @minimal, fault = @fault
WHERE task_id = @task_id;

-- name: CounterexamplesAreOn :one
SELECT coalesce((SELECT counterexamples FROM problem_settings WHERE problem_id = $1), true)::boolean;

-- name: SetCounterexamples :exec
INSERT INTO problem_settings (problem_id, counterexamples) VALUES ($1, $2)
ON CONFLICT (problem_id) DO UPDATE SET counterexamples = excluded.counterexamples;
