-- +goose Up
-- Where tests have no points of their own, points and earned are 0 and mean nothing.
ALTER TABLE tests ADD COLUMN points double precision NOT NULL DEFAULT 0 CHECK (points >= 0);
CREATE TRIGGER immutable_points BEFORE UPDATE OF points ON tests FOR EACH ROW EXECUTE FUNCTION refuse_change();

ALTER TABLE test_results
    ADD COLUMN earned double precision NOT NULL DEFAULT 0,
    ADD COLUMN failure bytea, -- JSON of a judge.Failure
    ADD COLUMN reported jsonb; -- a judge.ReportedTest, where the problem's own grader names the tests

-- The version whose title and statement go with a pinned one: the last published that still describes the same task.
-- Another signature, another answer to one of its tests, or a change to one of its test files would have students
-- solve what they are not judged on.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION wording_version(problem uuid, pinned integer) RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce((
        SELECT v.version FROM problem_versions pin
        JOIN problem_versions v ON v.problem_id = problem AND v.version > pinned AND v.version IN (
            SELECT p.published_version FROM problems p WHERE p.id = problem
            UNION SELECT r.published_as FROM publications r WHERE r.problem_id = problem)
        WHERE pin.problem_id = problem AND pin.version = pinned
          AND v.definition->'signature' = pin.definition->'signature'
          AND coalesce(v.definition#>'{unit_tests,files}' @> (pin.definition#>'{unit_tests,files}'), true)
          AND (v.reference = pin.reference OR (
            SELECT bool_and(was.expected_hash = is_now.expected_hash)
            FROM tests was JOIN tests is_now USING (problem_id, input_hash, name)
            WHERE was.problem_id = problem AND int4range(was.from_version, was.until_version) @> pinned
              AND int4range(is_now.from_version, is_now.until_version) @> v.version))
        ORDER BY v.version DESC LIMIT 1), pinned);
END $$;
-- +goose StatementEnd
