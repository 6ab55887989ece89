-- +goose Up
-- A worker claims its next row of work itself, under a ticket that it makes up. Only the ticket's holder may write.
ALTER TABLE work
    ADD COLUMN languages text[], -- a worker must have them all
    ADD COLUMN ticket uuid UNIQUE,
    ADD COLUMN queued_at timestamptz NOT NULL DEFAULT clock_timestamp();
UPDATE work SET languages = string_to_array(split_part(job_kind, ':', 2), '+'), priority = priority - 1, queued_at = to_timestamp(job_id);
ALTER TABLE work ALTER languages SET NOT NULL, DROP COLUMN job_kind, DROP COLUMN job_id;
CREATE INDEX work_waiting ON work (priority, round, queued_at) WHERE lease_until IS NULL;
DROP FUNCTION offer_job;

-- What follows a result is a job on a server. The triggers that are left only guard and notify.
DROP FUNCTION finish_verify_task, audit_problem_version, audit_publication, enqueue_verdict, follow_execution, notify_delivery CASCADE;
DROP FUNCTION finish_publication, enqueue_callback, lock_due_deliveries;

ALTER TABLE events ADD COLUMN announced boolean NOT NULL DEFAULT true; -- to webhooks
ALTER TABLE events ALTER announced SET DEFAULT false;
CREATE INDEX events_unannounced ON events (created_at) WHERE NOT announced AND kind IN ('verdict', 'rejudged', 'restored');

-- All that a worker may know of webhooks.
CREATE VIEW any_webhook AS SELECT EXISTS (SELECT FROM webhooks) AS present;

-- The address is emptied when its callback becomes a delivery.
UPDATE executions SET callback_url = '' WHERE finished_at IS NOT NULL;

-- Tells those who wait on the row's ID, or on the topic that the trigger names (see store.Hub).
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION notify_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_NARGS > 0 THEN
        PERFORM pg_notify('gavel_change', TG_ARGV[0]);
    ELSIF TG_TABLE_NAME = 'events' THEN
        PERFORM pg_notify('gavel_change', NEW.submission_id::text);
    ELSE
        PERFORM pg_notify('gavel_change', NEW.id::text);
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

DROP TRIGGER notify ON workers;
CREATE TRIGGER notify AFTER UPDATE ON workers FOR EACH ROW
    WHEN (OLD.status <> NEW.status) EXECUTE FUNCTION notify_change('00000000-0000-0000-0000-000000000000');
CREATE TRIGGER notify_new AFTER INSERT ON workers FOR EACH ROW EXECUTE FUNCTION notify_change('00000000-0000-0000-0000-000000000000');
CREATE TRIGGER notify AFTER INSERT OR UPDATE OF lease_until ON work FOR EACH ROW
    WHEN (NEW.lease_until IS NULL) EXECUTE FUNCTION notify_change('00000000-0000-0000-0000-000000000001');
CREATE TRIGGER notify AFTER INSERT ON server_keys FOR EACH ROW EXECUTE FUNCTION notify_change('00000000-0000-0000-0000-000000000002');
CREATE TRIGGER notify AFTER INSERT ON webhook_secrets FOR EACH ROW EXECUTE FUNCTION notify_change('00000000-0000-0000-0000-000000000002');
CREATE TRIGGER notify AFTER UPDATE OF report ON publications FOR EACH ROW EXECUTE FUNCTION notify_change();
CREATE TRIGGER notify AFTER UPDATE OF stage ON hunts FOR EACH ROW EXECUTE FUNCTION notify_change();
CREATE TRIGGER notify AFTER UPDATE OF state ON rejudges FOR EACH ROW EXECUTE FUNCTION notify_change();
