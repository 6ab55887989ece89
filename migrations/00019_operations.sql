-- +goose Up
-- Retention finds what is old by these.
CREATE INDEX events_passing ON events (created_at) WHERE kind IN ('queued', 'running', 'progress');
CREATE INDEX tasks_passing ON tasks (created_at) WHERE kind IN ('run', 'verify');

-- Workers fire these triggers, but have no rights on the audit log, the outbox or callbacks' addresses.
-- Nobody else may execute them, or a worker could hang them on a temporary table of its own.
-- +goose StatementBegin
DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['audit_problem_version', 'audit_publication', 'follow_execution'] LOOP
        EXECUTE format('ALTER FUNCTION %I() SECURITY DEFINER SET search_path = %I, pg_temp', name, current_schema());
        EXECUTE format('REVOKE EXECUTE ON FUNCTION %I() FROM PUBLIC', name);
    END LOOP;
END $$;
-- +goose StatementEnd
