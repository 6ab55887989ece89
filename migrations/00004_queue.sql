-- +goose Up
-- A task is work for a sandbox that is not a submission, such as a trial run.
CREATE TABLE tasks (
    id              uuid PRIMARY KEY,
    kind            text NOT NULL,
    owner_id        uuid NOT NULL REFERENCES users,
    problem_id      uuid NOT NULL,
    problem_version integer NOT NULL,
    language        text NOT NULL,
    status          text NOT NULL DEFAULT 'queued' CHECK (status IN ('queued', 'running', 'done')),
    request         bytea NOT NULL, -- JSON, as the kind defines it
    result          bytea, -- likewise; null in a done task that was given up
    fault           text NOT NULL DEFAULT '', -- why it was given up
    created_at      timestamptz NOT NULL DEFAULT now(),
    expires_at      timestamptz, -- null: kept
    FOREIGN KEY (problem_id, problem_version) REFERENCES problem_versions
);
CREATE INDEX tasks_expiry ON tasks (expires_at) WHERE expires_at IS NOT NULL;

-- A row for each judging or task that is not done. Each attempt at it is one
-- River job, and only the holder of job_id may write.
CREATE TABLE work (
    id          uuid PRIMARY KEY, -- of the judging or the task
    owner_id    uuid NOT NULL,
    job_kind    text NOT NULL, -- names the languages that it needs
    priority    integer NOT NULL,
    round       integer NOT NULL, -- an owner has one turn in each round
    job_id      bigint NOT NULL UNIQUE,
    lease_until timestamptz, -- null while it waits
    failures    integer NOT NULL DEFAULT 0,
    progress    bytea
);
CREATE INDEX work_owner ON work (owner_id);

CREATE TABLE workers (
    id         uuid PRIMARY KEY,
    status     jsonb NOT NULL,
    live_until timestamptz NOT NULL
);

ALTER TABLE judgings ADD COLUMN fault text NOT NULL DEFAULT ''; -- the cause of a judge_error
ALTER TABLE events ADD COLUMN done integer NOT NULL DEFAULT 0, ADD COLUMN total integer NOT NULL DEFAULT 0;

-- River fetches by priority, then scheduled_at, so a round becomes a time long past. Its Go client
-- would hold such a job for a scheduler, and drops notifications that follow each other closely.
-- +goose StatementBegin
CREATE FUNCTION offer_job(job_kind text, job_priority integer, job_round integer) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    job_id bigint;
BEGIN
    INSERT INTO river_job (queue, kind, args, max_attempts, priority, scheduled_at)
    VALUES ('judge', job_kind, '{}', 1, job_priority, to_timestamp(job_round / 1000.0))
    RETURNING id INTO job_id;
    PERFORM pg_notify(current_schema() || '.river_insert', '{"queue": "judge"}');
    RETURN job_id;
END $$;
-- +goose StatementEnd

-- Readers wait on the ID of a submission or a task, or on the nil ID for the workers.
-- +goose StatementBegin
CREATE FUNCTION notify_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'events' THEN
        PERFORM pg_notify('gavel_change', NEW.submission_id::text);
    ELSIF TG_TABLE_NAME = 'tasks' THEN
        PERFORM pg_notify('gavel_change', NEW.id::text);
    ELSE
        PERFORM pg_notify('gavel_change', '00000000-0000-0000-0000-000000000000');
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER notify AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION notify_change();
CREATE TRIGGER notify AFTER UPDATE ON tasks FOR EACH ROW EXECUTE FUNCTION notify_change();
CREATE TRIGGER notify AFTER UPDATE ON workers FOR EACH ROW
    WHEN (OLD.status <> NEW.status) EXECUTE FUNCTION notify_change();
