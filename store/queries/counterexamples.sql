-- name: GetCounterexample :one
-- Of a submission's current judging. Status is empty if no search was made.
SELECT j.id AS judging_id, j.problem_version, c.task_id, coalesce(c.status, '')::text AS status,
       c.input, c.expected, c.actual, c.stderr, coalesce(c.verdict, '')::text AS verdict,
       coalesce(c.mistake, '')::text AS mistake, coalesce(c.hint, '')::text AS hint, coalesce(c.fault, '')::text AS fault,
       coalesce(c.tried, 0)::integer AS tried, coalesce(c.minimal, false)::boolean AS minimal,
       first_failed_test(j.id)::uuid AS failed_test
FROM judgings j LEFT JOIN counterexamples c ON c.judging_id = j.id
WHERE j.submission_id = $1 AND j.is_current;

-- name: addCounterexample :one
-- It returns no row unless the judging may have a search and has none.
WITH added AS (
    INSERT INTO counterexamples (judging_id, task_id)
    SELECT j.id, @task_id FROM judgings j JOIN submissions s ON s.id = j.submission_id
    WHERE j.id = @judging_id AND j.is_current AND s.kind = 'code'
      AND NOT EXISTS (SELECT FROM problem_settings p WHERE p.problem_id = j.problem_id AND NOT p.counterexamples)
    ON CONFLICT (judging_id) DO NOTHING RETURNING judging_id
)
SELECT s.user_id, s.language, s.code, j.problem_id, j.problem_version, j.verdict::text AS verdict
FROM added JOIN judgings j ON j.id = added.judging_id JOIN submissions s ON s.id = j.submission_id;

-- name: ForgetCounterexample :exec
DELETE FROM counterexamples WHERE task_id = $1;

-- name: ListUnsearchedJudgings :many
-- Those of failed code, with the version of the judging whose search might stand for theirs, or else 0.
SELECT j.id, j.problem_version, j.verdict::text AS verdict, first_failed_test(j.id)::uuid AS failed_test,
       coalesce(other.problem_version, 0)::integer AS searched_version
FROM judgings j JOIN submissions s ON s.id = j.submission_id
LEFT JOIN judgings other ON other.id = fruitful_search(j.submission_id, j.verdict)
WHERE j.id = ANY (@ids::uuid[]) AND s.kind = 'code' AND j.verdict <> 'accepted'
  AND NOT EXISTS (SELECT FROM counterexamples c WHERE c.judging_id = j.id)
ORDER BY j.submission_id DESC;

-- name: listRelatedProblems :many
SELECT DISTINCT other.problem_id FROM problem_versions own
JOIN problem_versions other ON other.reference = own.reference AND (own.reference <> '' OR other.problem_id = own.problem_id)
WHERE own.problem_id = @problem_id AND own.version = @version;

-- name: isHiddenInput :one
SELECT EXISTS (SELECT FROM tests WHERE problem_id = ANY (@problem_ids::uuid[]) AND input_hash = @input_hash AND NOT visible);

-- name: listHiddenInputs :many
SELECT data FROM blobs
WHERE hash IN (SELECT input_hash FROM tests WHERE problem_id = ANY (@problem_ids::uuid[]) AND NOT visible)
  AND octet_length(data) <= @most_bytes::integer;

-- name: FinishCounterexample :exec
UPDATE counterexamples
SET status = @status, input = @input, expected = @expected, verdict = @verdict, actual = @actual, stderr = @stderr,
    mistake = @mistake, hint = @hint, tried = @tried, minimal = @minimal, fault = @fault
WHERE task_id = @task_id;

-- name: CounterexamplesAreOn :one
SELECT coalesce((SELECT counterexamples FROM problem_settings WHERE problem_id = $1), true)::boolean;

-- name: SetCounterexamples :exec
INSERT INTO problem_settings (problem_id, counterexamples) VALUES ($1, $2)
ON CONFLICT (problem_id) DO UPDATE SET counterexamples = excluded.counterexamples;
