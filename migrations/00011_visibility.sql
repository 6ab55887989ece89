-- +goose Up
-- In both functions the highest UUID is the reader who sees all: an administrator, or the gavel command.

-- The one rule of whose work a reader sees. Select from it in place of submissions: the planner inlines it.
-- +goose StatementBegin
CREATE FUNCTION visible_submissions(reader uuid) RETURNS SETOF submissions LANGUAGE sql STABLE AS $$
    SELECT s.* FROM submissions s
    WHERE reader = 'ffffffff-ffff-ffff-ffff-ffffffffffff' OR s.user_id = reader
       OR s.assignment_id IN (
            SELECT a.id FROM assignments a JOIN course_members staff ON staff.course_id = a.course_id
            WHERE staff.user_id = reader AND staff.role <> 'student')
       OR s.assignment_id IS NULL
          AND (s.user_id IN (
                SELECT m.user_id FROM course_members m JOIN course_members staff ON staff.course_id = m.course_id
                WHERE m.role = 'student' AND staff.user_id = reader AND staff.role <> 'student')
            OR EXISTS (SELECT FROM users u WHERE u.id = reader AND u.role = 'instructor')
               AND s.user_id NOT IN (SELECT m.user_id FROM course_members m))
          -- A student of two courses must not show one course's private problem to the other's staff.
          AND s.problem_id NOT IN (
                SELECT p.id FROM problems p
                WHERE p.course_id IS NOT NULL AND p.owner_id <> reader AND p.course_id NOT IN (
                    SELECT staff.course_id FROM course_members staff WHERE staff.user_id = reader AND staff.role <> 'student'))
$$;
-- +goose StatementEnd

-- What a reader is to a problem: 'staff', who read its hidden tests, 'student', or 'outsider', to whom it does not exist.
-- +goose StatementBegin
CREATE FUNCTION problem_role(reader uuid, problem uuid) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT CASE
        WHEN reader = 'ffffffff-ffff-ffff-ffff-ffffffffffff' THEN 'staff'
        WHEN (p.course_id IS NULL OR p.owner_id = reader)
         AND EXISTS (SELECT FROM users u WHERE u.id = reader AND u.role = 'instructor') THEN 'staff'
        WHEN m.role <> 'student' THEN 'staff'
        WHEN p.course_id IS NULL AND EXISTS (
            SELECT FROM assignment_problems ap
            JOIN assignments a ON a.id = ap.assignment_id
            JOIN course_members staff ON staff.course_id = a.course_id
            WHERE ap.problem_id = p.id AND staff.user_id = reader AND staff.role <> 'student') THEN 'staff'
        WHEN p.course_id IS NULL THEN 'student'
        WHEN m.role = 'student' AND EXISTS (
            SELECT FROM assignment_problems ap JOIN assignments a ON a.id = ap.assignment_id
            WHERE ap.problem_id = p.id AND a.course_id = p.course_id AND a.opens_at <= now()) THEN 'student'
        ELSE 'outsider' END
    FROM problems p LEFT JOIN course_members m ON m.course_id = p.course_id AND m.user_id = reader
    WHERE p.id = problem);
END $$;
-- +goose StatementEnd

CREATE INDEX problems_copied_from ON problems (copied_from) WHERE copied_from IS NOT NULL;
