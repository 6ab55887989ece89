-- +goose Up
ALTER TABLE tasks ALTER problem_id DROP NOT NULL, ALTER problem_version DROP NOT NULL,
    ADD CHECK ((problem_id IS NULL) = (problem_version IS NULL));

-- A program run through the Judge0 API. Its task holds the request and the result.
CREATE TABLE executions (
    task_id      uuid PRIMARY KEY REFERENCES tasks ON DELETE CASCADE,
    token        uuid NOT NULL UNIQUE, -- its public name
    client       bytea NOT NULL, -- the hash of the API token that made it
    callback_url text NOT NULL,
    started_at   timestamptz, -- of the latest attempt
    finished_at  timestamptz
);
CREATE INDEX executions_client ON executions (client, task_id);

-- So a callback is queued with the result, also when the task is given up.
-- +goose StatementBegin
CREATE FUNCTION follow_execution() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.status = 'running' THEN
        UPDATE executions SET started_at = now() WHERE task_id = NEW.id;
    ELSIF NEW.status = 'done' THEN
        UPDATE executions SET finished_at = now() WHERE task_id = NEW.id;
        PERFORM enqueue_callback(task_id, callback_url) FROM executions WHERE task_id = NEW.id AND callback_url <> '';
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER follow AFTER UPDATE OF status ON tasks FOR EACH ROW
    WHEN (NEW.kind = 'execute' AND NEW.status <> OLD.status) EXECUTE FUNCTION follow_execution();

-- These give way to submissions, so that a client cannot hold every slot.
CREATE VIEW long_executions AS SELECT task_id FROM executions WHERE started_at < now() - interval '3 seconds';
