-- +goose Up
CREATE TABLE courses (
    id         uuid PRIMARY KEY,
    slug       text NOT NULL UNIQUE,
    title      text NOT NULL,
    time_zone  text NOT NULL, -- an IANA name
    join_code  text UNIQUE, -- null: by roster only
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE course_members (
    course_id   uuid NOT NULL REFERENCES courses,
    user_id     uuid NOT NULL REFERENCES users,
    role        text NOT NULL CHECK (role IN ('student', 'assistant', 'instructor')),
    -- How the course's LMS knows the student, as its roster spelled it. Grade exports are matched by these.
    given_name  text NOT NULL DEFAULT '',
    family_name text NOT NULL DEFAULT '',
    email       text NOT NULL DEFAULT '',
    login       text NOT NULL DEFAULT '',
    student_id  text NOT NULL DEFAULT '', -- the institution's number; text, for its leading zeros
    canvas_id   text NOT NULL DEFAULT '',
    section     text NOT NULL DEFAULT '',
    joined_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (course_id, user_id)
);
CREATE INDEX course_members_user ON course_members (user_id);

CREATE TABLE assignments (
    id                   uuid PRIMARY KEY,
    course_id            uuid NOT NULL REFERENCES courses,
    slug                 text NOT NULL,
    title                text NOT NULL,
    opens_at             timestamptz NOT NULL,
    due_at               timestamptz NOT NULL,
    late_percent_per_day double precision NOT NULL DEFAULT 0 CHECK (late_percent_per_day BETWEEN 0 AND 100),
    late_max_days        integer NOT NULL DEFAULT 0 CHECK (late_max_days >= 0),
    max_attempts         integer NOT NULL DEFAULT 0 CHECK (max_attempts >= 0), -- for each problem; 0: any number
    languages            text[] NOT NULL DEFAULT '{}', -- empty: any
    keep                 text NOT NULL DEFAULT 'best' CHECK (keep IN ('best', 'last')),
    exam                 boolean NOT NULL DEFAULT false,
    created_at           timestamptz NOT NULL DEFAULT now(),
    UNIQUE (course_id, slug)
);

CREATE TABLE assignment_problems (
    assignment_id   uuid NOT NULL REFERENCES assignments ON DELETE CASCADE,
    problem_id      uuid NOT NULL,
    problem_version integer NOT NULL, -- pinned: only a rejudge moves it once there are submissions
    position        integer NOT NULL,
    hundredths      integer NOT NULL CHECK (hundredths >= 0), -- of a point
    sheet_questions integer NOT NULL DEFAULT 0 CHECK (sheet_questions >= 0), -- 0: a code problem
    PRIMARY KEY (assignment_id, problem_id),
    FOREIGN KEY (problem_id, problem_version) REFERENCES problem_versions
);
CREATE INDEX assignment_problems_problem ON assignment_problems (problem_id);

CREATE TABLE extensions (
    assignment_id uuid NOT NULL REFERENCES assignments ON DELETE CASCADE,
    user_id       uuid NOT NULL REFERENCES users,
    due_at        timestamptz NOT NULL,
    reason        text NOT NULL DEFAULT '',
    PRIMARY KEY (assignment_id, user_id)
);

CREATE TABLE grade_overrides (
    assignment_id uuid NOT NULL REFERENCES assignments ON DELETE CASCADE,
    user_id       uuid NOT NULL REFERENCES users,
    hundredths    integer NOT NULL CHECK (hundredths >= 0),
    reason        text NOT NULL,
    author_id     uuid NOT NULL REFERENCES users,
    created_at    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (assignment_id, user_id)
);

ALTER TABLE submissions ADD COLUMN assignment_id uuid REFERENCES assignments; -- null: practice
CREATE INDEX submissions_assignment ON submissions (assignment_id, user_id, problem_id) WHERE assignment_id IS NOT NULL;
ALTER TABLE sheets ADD COLUMN assignment_id uuid REFERENCES assignments;
ALTER TABLE rejudges ADD COLUMN assignment_id uuid REFERENCES assignments;
-- A private problem is for its course's staff, and for its students once an assignment with it opens.
ALTER TABLE problems ADD COLUMN course_id uuid REFERENCES courses;
ALTER TABLE audit_entries ADD FOREIGN KEY (course_id) REFERENCES courses;
