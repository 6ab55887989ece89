-- +goose Up
-- A counterexample is held against the hidden tests of every problem with the same reference.
CREATE INDEX problem_versions_reference ON problem_versions (reference);

-- The first test that gave a judging's verdict, or the nil UUID.
-- +goose StatementBegin
CREATE FUNCTION first_failed_test(judging uuid) RETURNS uuid LANGUAGE sql STABLE AS $$
    SELECT coalesce((
        SELECT r.test_id FROM test_results r JOIN judgings j ON j.id = r.judging_id AND j.verdict = r.verdict
        WHERE r.judging_id = judging ORDER BY r.position LIMIT 1
    ), '00000000-0000-0000-0000-000000000000')
$$;
-- +goose StatementEnd

-- The judging of a submission, with this verdict, for which a search found an input or a hint: the current one, or else the latest.
-- +goose StatementBegin
CREATE FUNCTION fruitful_search(submission uuid, with_verdict text) RETURNS uuid LANGUAGE sql STABLE AS $$
    SELECT j.id FROM judgings j JOIN counterexamples c ON c.judging_id = j.id
    WHERE j.submission_id = submission AND j.verdict = with_verdict AND (c.status = 'found' OR c.hint <> '')
    ORDER BY j.is_current DESC, j.id DESC LIMIT 1
$$;
-- +goose StatementEnd

-- A follow-up holds only what arrived while an undone rejudge was in force, and moves no assignment to another version.
ALTER TABLE rejudges ADD COLUMN follow_up boolean NOT NULL DEFAULT false;
