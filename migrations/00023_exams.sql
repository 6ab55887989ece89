-- +goose Up
-- Staff have let those for whom the exam has closed see its answers, though others still sit it.
ALTER TABLE assignments ADD COLUMN answers_released boolean NOT NULL DEFAULT false;
-- The sheet was drawn in an earlier sitting of its exam, and can no longer be handed in.
ALTER TABLE sheets ADD COLUMN withdrawn boolean NOT NULL DEFAULT false;

-- Whoever left the course could look an exam's answers up, so a sheet from before they rejoined is withdrawn too.
-- +goose StatementBegin
CREATE FUNCTION sheet_is_withdrawn(sheet uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT h.withdrawn OR EXISTS (
        SELECT FROM assignments a JOIN course_members m ON m.course_id = a.course_id AND m.user_id = h.user_id
        WHERE a.id = h.assignment_id AND a.exam AND m.joined_at > h.created_at)
    FROM sheets h WHERE h.id = sheet
$$;
-- +goose StatementEnd

-- The due time whose close a student waits for: the latest in the class, or their own once the answers are released.
-- +goose StatementBegin
CREATE FUNCTION awaited_due_at(exam_id uuid, reader uuid) RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT greatest(a.due_at, (
        SELECT max(e.due_at) FROM extensions e
        JOIN course_members m ON m.course_id = a.course_id AND m.user_id = e.user_id AND m.role = 'student'
        WHERE e.assignment_id = a.id AND (e.user_id = reader OR NOT a.answers_released)))
    FROM assignments a WHERE a.id = exam_id);
END $$;
-- +goose StatementEnd

-- The exams that keep answers from a reader. Late days follow the course's wall clock, which only the
-- grading rules read, so here they end late enough for any clock change.
-- +goose StatementBegin
CREATE FUNCTION withholding_exams(reader uuid) RETURNS SETOF assignments LANGUAGE sql STABLE AS $$
    SELECT a.* FROM course_members m JOIN assignments a ON a.course_id = m.course_id
    WHERE m.user_id = reader AND m.role = 'student' AND a.exam AND a.opens_at <= now()
      AND awaited_due_at(a.id, m.user_id) + (a.late_max_days * 24 + least(a.late_max_days, 1) * 2) * interval '1 hour' >= now()
$$;
-- +goose StatementEnd

-- An exam's problems with their copies and originals. The two built-in Can I Win problems are one game under two rules.
-- +goose StatementBegin
CREATE FUNCTION exam_problems(exam_id uuid) RETURNS uuid[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        WITH RECURSIVE covered (id) AS (
            SELECT ap.problem_id FROM assignment_problems ap WHERE ap.assignment_id = exam_id
            UNION
            SELECT kin.id FROM covered
            JOIN problems p ON p.id = covered.id
            JOIN problems kin ON kin.id = p.copied_from OR kin.copied_from = p.id
              OR p.owner_id IS NULL AND p.slug IN ('can-i-win', 'can-i-win-classic')
                 AND kin.owner_id IS NULL AND kin.slug IN ('can-i-win', 'can-i-win-classic'))
        SELECT covered.id FROM covered);
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION withheld_problems(reader uuid) RETURNS uuid[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT unnest(exam_problems(a.id)) FROM withholding_exams(reader) a);
END $$;
-- +goose StatementEnd

-- Whether a user's webhooks may be told of a submission. An exam withholds the verdicts of answers and sheets.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION may_be_told(owner uuid, submission uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
    standing text := (SELECT u.role FROM users u WHERE u.id = owner AND NOT u.disabled);
BEGIN
    IF standing IS DISTINCT FROM 'instructor' OR submission IS NULL THEN
        RETURN coalesce(standing <> 'student', false);
    END IF;
    RETURN EXISTS (
        SELECT FROM visible_submissions(owner) s
        WHERE s.id = submission AND (s.kind = 'code' OR s.problem_id <> ALL (withheld_problems(owner))));
END $$;
-- +goose StatementEnd
