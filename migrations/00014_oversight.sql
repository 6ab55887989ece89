-- +goose Up
-- A hunt tries only the programs that its starter may see, so each has their own.
DROP INDEX hunts_running;
CREATE UNIQUE INDEX hunts_running ON hunts (problem_id, owner_id) WHERE stage IN ('searching', 'measuring');

-- A problem is published when its check ends, with nobody there to write the entry.
ALTER TABLE publications ADD COLUMN asked_by uuid REFERENCES users;
-- +goose StatementBegin
CREATE FUNCTION audit_publication() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO audit_entries (actor_id, area, action, summary, problem_id)
    VALUES (NEW.asked_by, 'problems', 'published', format('Published version %s', NEW.published_as), NEW.problem_id);
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER audit AFTER UPDATE OF published_as ON publications FOR EACH ROW
    WHEN (OLD.published_as IS NULL AND NEW.published_as IS NOT NULL) EXECUTE FUNCTION audit_publication();
