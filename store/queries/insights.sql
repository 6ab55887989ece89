-- name: ListClassWork :many
-- The one filter of whose work counts. A fault of the judge is nobody's attempt, and staff's trials are not the class's.
SELECT s.id, s.kind, u.username, j.id AS judging_id, j.verdict::text AS verdict, j.problem_version,
       c.judging_id AS searched_judging, coalesce(searched.problem_version, 0)::integer AS searched_version,
       coalesce(c.mistake, '')::text AS mistake, coalesce(c.hint, '')::text AS hint,
       sha256(c.input)::bytea AS input_hash, coalesce(length(c.input), 0)::integer AS input_size
FROM visible_submissions(@reader::uuid) s
JOIN judgings j ON j.submission_id = s.id AND j.is_current
JOIN users u ON u.id = s.user_id
LEFT JOIN judgings searched ON searched.id = CASE WHEN j.verdict <> 'accepted' THEN fruitful_search(s.id, j.verdict) END
LEFT JOIN counterexamples c ON c.judging_id = searched.id
WHERE s.problem_id = @problem_id::uuid AND j.verdict <> 'judge_error' AND u.role = 'student'
ORDER BY s.id DESC;

-- name: GetGroupExample :one
SELECT c.input, c.expected, j.problem_version
FROM counterexamples c JOIN judgings j ON j.id = c.judging_id WHERE c.judging_id = $1;

-- name: ListFailingTests :many
-- Of the tests in a version, those that these judgings failed most. Those that a grader reported go by their names.
WITH failing AS (
    SELECT t.id, coalesce(r.reported->>'name', t.name)::text AS name, t.input_hash,
           bool_and(coalesce(r.reported @> '{"visible": true}', t.visible))::boolean AS visible,
           count(DISTINCT j.id)::integer AS submissions, count(DISTINCT s.user_id)::integer AS students
    FROM test_results r
    JOIN judgings j ON j.id = r.judging_id
    JOIN submissions s ON s.id = j.submission_id
    JOIN tests t ON t.problem_id = @problem_id AND t.id = r.test_id
     AND t.from_version <= @version::integer AND (t.until_version IS NULL OR t.until_version > @version::integer)
    WHERE r.judging_id = ANY (@judging_ids::uuid[]) AND r.verdict <> 'accepted'
    GROUP BY t.id, 2, t.input_hash ORDER BY submissions DESC, t.id, 2 LIMIT @row_limit::integer
)
SELECT f.id, f.name, f.visible, f.submissions, f.students, i.data AS input
FROM failing f JOIN blobs i ON i.hash = f.input_hash ORDER BY f.submissions DESC, f.id, f.name;
