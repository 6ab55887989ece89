-- +goose Up
-- The search for a small input on which a judged program fails, and what came of it.
CREATE TABLE counterexamples (
    judging_id uuid PRIMARY KEY REFERENCES judgings,
    task_id    uuid NOT NULL UNIQUE, -- the task expires, and this row stays
    status     text NOT NULL DEFAULT 'searching' CHECK (status IN ('searching', 'found', 'none')),
    input      bytea, -- JSON, as a test's input
    expected   bytea,
    verdict    text NOT NULL DEFAULT '', -- on that input
    actual     bytea,
    stderr     bytea,
    mistake    text NOT NULL DEFAULT '', -- the name of the known mistake that the program behaves like
    hint       text NOT NULL DEFAULT '',
    tried      integer NOT NULL DEFAULT 0,
    minimal    boolean NOT NULL DEFAULT false, -- shrinking ran to its end
    fault      text NOT NULL DEFAULT '', -- why the search could not be made, for staff
    created_at timestamptz NOT NULL DEFAULT now(),
    CHECK ((status = 'found') = (input IS NOT NULL))
);

-- Choices about a problem that make no new version. A problem without a row has the defaults.
CREATE TABLE problem_settings (
    problem_id      uuid PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    counterexamples boolean NOT NULL DEFAULT true
);
