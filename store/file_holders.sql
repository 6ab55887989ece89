-- Everything that may name a stored file. A column that comes to hold a problems.File must be added here, or the file is deleted.
-- A deleted draft holds its files only while there is work on it.
WITH live AS (
    SELECT id FROM problems WHERE NOT discarded
    UNION SELECT j.problem_id FROM work w JOIN judgings j ON j.id = w.id
    UNION SELECT t.problem_id FROM work w JOIN tasks t ON t.id = w.id
), texts AS (
    -- Only their inputs and answers can be files.
    SELECT DISTINCT problem_id AS id FROM problem_versions WHERE problem_id IN (SELECT id FROM live) AND definition ?| '{stdio,sql}'
)
SELECT convert_to(definition::text, 'UTF8') FROM problem_versions
WHERE problem_id IN (SELECT id FROM live) AND definition::text LIKE '%sha256%'
UNION ALL
SELECT substring(data FOR 200) FROM blobs WHERE hash IN (
    SELECT unnest(ARRAY[input_hash, expected_hash]) FROM tests WHERE problem_id IN (SELECT id FROM texts)
    UNION ALL SELECT unnest(ARRAY[input_hash, expected_hash]) FROM supplement_tests WHERE problem_id IN (SELECT id FROM texts)
    UNION ALL SELECT input_hash FROM unfit_tests WHERE problem_id IN (SELECT id FROM texts)
    UNION ALL SELECT input_hash FROM unfit_test_history WHERE problem_id IN (SELECT id FROM texts))
UNION ALL
SELECT unnest(ARRAY[request, result]) FROM tasks WHERE problem_id IN (SELECT id FROM texts)
UNION ALL
SELECT unnest(ARRAY[c.input, c.expected]) FROM counterexamples c JOIN judgings j ON j.id = c.judging_id
WHERE j.problem_id IN (SELECT id FROM texts)
UNION ALL
SELECT findings FROM hunts WHERE problem_id IN (SELECT id FROM texts)
UNION ALL
SELECT report FROM publications WHERE problem_id IN (SELECT id FROM texts)
