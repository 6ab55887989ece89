-- +goose Up
CREATE TABLE sheets (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES users,
    problem_id      uuid NOT NULL,
    problem_version integer NOT NULL,
    origin          text NOT NULL CHECK (origin IN ('random', 'tests')),
    inputs          bytea[] NOT NULL,
    created_at      timestamptz NOT NULL DEFAULT now(),
    FOREIGN KEY (problem_id, problem_version) REFERENCES problem_versions
);

CREATE TABLE submissions (
    id         uuid PRIMARY KEY,
    user_id    uuid NOT NULL REFERENCES users,
    problem_id uuid NOT NULL REFERENCES problems,
    kind       text NOT NULL CHECK (kind IN ('answer', 'sheet', 'code')),
    sheet_id   uuid REFERENCES sheets,
    language   text NOT NULL DEFAULT '',
    source     bytea,
    inputs     bytea[], -- of an answer or a sheet, in step with answers
    answers    bytea[],
    created_at timestamptz NOT NULL
);
CREATE UNIQUE INDEX submissions_sheet ON submissions (sheet_id) WHERE sheet_id IS NOT NULL;
CREATE INDEX submissions_user ON submissions (user_id, id);
CREATE INDEX submissions_problem ON submissions (problem_id, id);

CREATE TABLE judgings (
    id              uuid PRIMARY KEY,
    submission_id   uuid NOT NULL REFERENCES submissions,
    problem_id      uuid NOT NULL,
    problem_version integer NOT NULL,
    is_current      boolean NOT NULL,
    status          text NOT NULL CHECK (status IN ('queued', 'running', 'done')),
    attempt         integer NOT NULL DEFAULT 0, -- only the latest attempt may write the verdict
    verdict         text CHECK (verdict IN ('accepted', 'wrong_answer', 'time_limit_exceeded',
        'memory_limit_exceeded', 'output_limit_exceeded', 'runtime_error', 'compile_error', 'judge_error')),
    score           double precision NOT NULL DEFAULT 0 CHECK (score BETWEEN 0 AND 100),
    passed          integer NOT NULL DEFAULT 0,
    total           integer NOT NULL DEFAULT 0,
    time_ms         integer NOT NULL DEFAULT 0,
    memory_kb       integer NOT NULL DEFAULT 0,
    compile_output  bytea,
    created_at      timestamptz NOT NULL DEFAULT now(),
    finished_at     timestamptz,
    CHECK ((status = 'done') = (verdict IS NOT NULL)),
    FOREIGN KEY (problem_id, problem_version) REFERENCES problem_versions
);
CREATE INDEX judgings_submission ON judgings (submission_id);
CREATE UNIQUE INDEX judgings_current ON judgings (submission_id) WHERE is_current;
CREATE INDEX judgings_verdict ON judgings (verdict, submission_id) WHERE is_current;

CREATE TABLE test_results (
    judging_id uuid NOT NULL REFERENCES judgings,
    position   integer NOT NULL,
    test_id    uuid, -- null for an answer, whose input is in the submission
    verdict    text NOT NULL,
    time_ms    integer NOT NULL DEFAULT 0,
    memory_kb  integer NOT NULL DEFAULT 0,
    expected   bytea, -- of an answer; a test's is in tests
    actual     bytea,
    stdout     bytea,
    stderr     bytea,
    PRIMARY KEY (judging_id, position)
);

CREATE TABLE events (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    submission_id uuid NOT NULL REFERENCES submissions,
    judging_id    uuid NOT NULL REFERENCES judgings,
    kind          text NOT NULL,
    created_at    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX events_submission ON events (submission_id, id);

CREATE TABLE idempotency_keys (
    user_id       uuid NOT NULL REFERENCES users,
    key           text NOT NULL,
    request_hash  bytea NOT NULL,
    submission_id uuid NOT NULL REFERENCES submissions DEFERRABLE INITIALLY DEFERRED,
    created_at    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, key)
);
