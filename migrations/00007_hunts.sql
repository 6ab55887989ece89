-- +goose Up
-- A hunt runs fresh inputs against a problem's accepted programs, a task for each program and stage.
CREATE TABLE hunts (
    id              uuid PRIMARY KEY,
    owner_id        uuid NOT NULL REFERENCES users,
    problem_id      uuid NOT NULL,
    problem_version integer NOT NULL,
    stage           text NOT NULL CHECK (stage IN ('searching', 'measuring', 'done', 'stopped')),
    findings        bytea NOT NULL, -- JSON: what the stages so far have found
    created_at      timestamptz NOT NULL DEFAULT now(),
    FOREIGN KEY (problem_id, problem_version) REFERENCES problem_versions
);
CREATE INDEX hunts_problem ON hunts (problem_id, id);
CREATE UNIQUE INDEX hunts_running ON hunts (problem_id) WHERE stage IN ('searching', 'measuring');

-- The tasks of a hunt's present stage.
CREATE TABLE hunt_tasks (
    task_id        uuid PRIMARY KEY REFERENCES tasks ON DELETE CASCADE,
    hunt_id        uuid NOT NULL REFERENCES hunts,
    submission_ids uuid[] NOT NULL -- all with the task's source, newest first
);
CREATE INDEX hunt_tasks_hunt ON hunt_tasks (hunt_id);
