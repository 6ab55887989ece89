-- +goose Up
-- The tests that were set aside when a version was made, so that restoring it brings them back too.
CREATE TABLE unfit_test_history (
    problem_id uuid NOT NULL,
    version    integer NOT NULL,
    id         uuid NOT NULL,
    name       text NOT NULL,
    input_hash bytea NOT NULL REFERENCES blobs,
    visible    boolean NOT NULL,
    group_name text NOT NULL,
    reason     text NOT NULL,
    PRIMARY KEY (problem_id, version, id),
    FOREIGN KEY (problem_id, version) REFERENCES problem_versions
);
INSERT INTO unfit_test_history
SELECT u.problem_id, p.latest_version, u.id, u.name, u.input_hash, u.visible, u.group_name, u.reason
FROM unfit_tests u JOIN problems p ON p.id = u.problem_id;

-- What one instructor has added to a built-in problem, for their own courses.
CREATE TABLE supplements (
    problem_id    uuid NOT NULL REFERENCES problems,
    instructor_id uuid NOT NULL REFERENCES users,
    revision      integer NOT NULL DEFAULT 1,
    changed_at    timestamptz NOT NULL DEFAULT now(),
    scoring       jsonb, -- the groups, and the group of each test
    scored_at     timestamptz,
    PRIMARY KEY (problem_id, instructor_id)
);
ALTER TABLE problems ADD COLUMN supplemented boolean NOT NULL DEFAULT false; -- spares every other problem the look-up

CREATE TABLE supplement_tests (
    id            uuid PRIMARY KEY,
    problem_id    uuid NOT NULL,
    instructor_id uuid NOT NULL,
    input_hash    bytea NOT NULL REFERENCES blobs,
    expected_hash bytea NOT NULL REFERENCES blobs,
    visible       boolean NOT NULL,
    group_name    text NOT NULL,
    UNIQUE (problem_id, instructor_id, input_hash),
    FOREIGN KEY (problem_id, instructor_id) REFERENCES supplements ON UPDATE CASCADE
);

-- The versions that are a built-in problem's published one together with some supplements.
CREATE TABLE supplemented_versions (
    problem_id     uuid NOT NULL,
    version        integer NOT NULL,
    fingerprint    bytea NOT NULL, -- of the published version's number and the supplements' revisions
    instructor_ids uuid[] NOT NULL,
    PRIMARY KEY (problem_id, version),
    UNIQUE (problem_id, fingerprint),
    FOREIGN KEY (problem_id, version) REFERENCES problem_versions
);

-- Who has assigned a problem in a course.
CREATE TABLE problem_assigners (
    problem_id uuid NOT NULL REFERENCES problems,
    course_id  uuid NOT NULL REFERENCES courses,
    user_id    uuid NOT NULL REFERENCES users,
    PRIMARY KEY (problem_id, course_id, user_id)
);

-- Whether a supplement counts in a course. Anybody can appoint its author, who must also have agreed, in word or deed.
-- +goose StatementBegin
CREATE FUNCTION supplement_applies(problem uuid, instructor uuid, course uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM supplements s JOIN course_members m ON m.user_id = s.instructor_id AND m.course_id = course
        WHERE s.problem_id = problem AND s.instructor_id = instructor AND m.role = 'instructor'
          AND (m.accepted OR s.changed_at > m.joined_at OR (problem, course, instructor) IN (SELECT * FROM problem_assigners)));
END $$;
-- +goose StatementEnd

-- The courses that a problem belongs to: the one that it is private to, or else those of its owner that assign it.
-- Neither assigning it nor appointing its owner unasked is enough, or any instructor could read its hidden tests.
-- +goose StatementBegin
CREATE FUNCTION problem_courses(problem uuid) RETURNS SETOF uuid LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY
    SELECT p.course_id FROM problems p WHERE p.id = problem AND p.course_id IS NOT NULL
    UNION
    SELECT a.course_id FROM problems p
    JOIN assignment_problems ap ON ap.problem_id = p.id
    JOIN assignments a ON a.id = ap.assignment_id
    LEFT JOIN course_members m ON m.course_id = a.course_id AND m.user_id = p.owner_id
    WHERE p.id = problem AND (p.owner_id IS NULL
        OR m.role <> 'student' AND (m.accepted OR (p.id, a.course_id, p.owner_id) IN (SELECT * FROM problem_assigners)));
END $$;
-- +goose StatementEnd

-- Who changes a problem: its owner, the instructors of its courses, and administrators. Nobody edits a built-in one.
-- +goose StatementBegin
CREATE FUNCTION edits_problem(reader uuid, problem uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT CASE
        WHEN p.owner_id IS NULL THEN false
        WHEN reader = 'ffffffff-ffff-ffff-ffff-ffffffffffff' THEN true
        WHEN NOT EXISTS (SELECT FROM users u WHERE u.id = reader AND u.role = 'instructor') THEN false
        ELSE p.owner_id = reader OR EXISTS (
            SELECT FROM course_members m
            WHERE m.user_id = reader AND m.role = 'instructor' AND m.course_id IN (SELECT problem_courses(problem))) END
    FROM problems p WHERE p.id = problem);
END $$;
-- +goose StatementEnd

-- What a reader is to a problem: 'staff', who read its hidden tests, 'student', or 'outsider', to whom it does not exist.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION problem_role(reader uuid, problem uuid) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT CASE
        WHEN reader = 'ffffffff-ffff-ffff-ffff-ffffffffffff' THEN 'staff'
        WHEN (p.owner_id IS NULL OR p.owner_id = reader)
         AND EXISTS (SELECT FROM users u WHERE u.id = reader AND u.role = 'instructor') THEN 'staff'
        WHEN EXISTS (
            SELECT FROM course_members staff
            WHERE staff.user_id = reader AND staff.role <> 'student' AND staff.course_id IN (SELECT problem_courses(problem))) THEN 'staff'
        WHEN p.course_id IS NULL THEN 'student'
        WHEN m.role = 'student' AND EXISTS (
            SELECT FROM assignment_problems ap JOIN assignments a ON a.id = ap.assignment_id
            WHERE ap.problem_id = p.id AND a.course_id = p.course_id AND a.opens_at <= now()) THEN 'student'
        ELSE 'outsider' END
    FROM problems p LEFT JOIN course_members m ON m.course_id = p.course_id AND m.user_id = reader
    WHERE p.id = problem);
END $$;
-- +goose StatementEnd

-- The version whose title and statement go with a pinned one: the last published that still describes the same task.
-- Another signature, or another answer to one of its tests, would have students solve what they are not judged on.
-- +goose StatementBegin
CREATE FUNCTION wording_version(problem uuid, pinned integer) RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce((
        SELECT v.version FROM problem_versions pin
        JOIN problem_versions v ON v.problem_id = problem AND v.version > pinned AND v.version IN (
            SELECT p.published_version FROM problems p WHERE p.id = problem
            UNION SELECT r.published_as FROM publications r WHERE r.problem_id = problem)
        WHERE pin.problem_id = problem AND pin.version = pinned
          AND v.definition->'signature' = pin.definition->'signature'
          AND (v.reference = pin.reference OR (
            SELECT bool_and(was.expected_hash = is_now.expected_hash)
            FROM tests was JOIN tests is_now USING (problem_id, input_hash, name)
            WHERE was.problem_id = problem AND int4range(was.from_version, was.until_version) @> pinned
              AND int4range(is_now.from_version, is_now.until_version) @> v.version))
        ORDER BY v.version DESC LIMIT 1), pinned);
END $$;
-- +goose StatementEnd
