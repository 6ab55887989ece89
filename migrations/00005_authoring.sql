-- +goose Up
ALTER TABLE problems
    ADD COLUMN copied_from uuid REFERENCES problems,
    ADD COLUMN ever_published boolean NOT NULL DEFAULT false,
    ADD COLUMN discarded boolean NOT NULL DEFAULT false; -- its slug is freed; its author's trials still name its versions
UPDATE problems SET ever_published = published_version IS NOT NULL;

-- Tests that the latest version has no answer to. They wait here until they fit again or the author drops them.
CREATE TABLE unfit_tests (
    problem_id uuid NOT NULL REFERENCES problems,
    id         uuid NOT NULL,
    input_hash bytea NOT NULL REFERENCES blobs,
    visible    boolean NOT NULL,
    group_name text NOT NULL,
    reason     text NOT NULL,
    PRIMARY KEY (problem_id, id)
);

-- A request to publish a version, with the report of its check.
CREATE TABLE publications (
    id           uuid PRIMARY KEY, -- of its task, if it needs a sandbox
    problem_id   uuid NOT NULL,
    version      integer NOT NULL,
    report       bytea, -- JSON; null until the check has ended
    published_as integer, -- later than version if tests were changed meanwhile
    withdrawn    boolean NOT NULL DEFAULT false,
    created_at   timestamptz NOT NULL DEFAULT now(),
    FOREIGN KEY (problem_id, version) REFERENCES problem_versions
);
CREATE INDEX publications_problem ON publications (problem_id, id);

-- Stores a report, and publishes if it is sound and the definition is still the one checked.
-- The report is not parsed, because Postgres refuses JSON that holds a NUL.
-- +goose StatementBegin
CREATE FUNCTION finish_publication(publication uuid, result bytea) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    released integer;
BEGIN
    PERFORM FROM problems WHERE id = (SELECT problem_id FROM publications WHERE id = publication) FOR NO KEY UPDATE;
    UPDATE problems p SET published_version = p.latest_version, ever_published = true
    FROM publications asked, problem_versions checked, problem_versions latest
    WHERE asked.id = publication AND p.id = asked.problem_id AND NOT asked.withdrawn AND NOT p.discarded
      AND position('{"sound":true'::bytea IN result) = 1
      AND (checked.problem_id, checked.version) = (p.id, asked.version)
      AND (latest.problem_id, latest.version) = (p.id, p.latest_version)
      AND latest.definition - 'groups' = checked.definition - 'groups'
      AND NOT EXISTS (SELECT FROM unfit_tests u WHERE u.problem_id = p.id)
    RETURNING p.published_version INTO released;
    UPDATE publications SET report = result, published_as = released WHERE id = publication;
END $$;
-- +goose StatementEnd

-- So a problem is published when its check ends, whether or not anybody still waits for it.
-- +goose StatementBegin
CREATE FUNCTION finish_verify_task() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM finish_publication(NEW.id, NEW.result);
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER publish AFTER UPDATE OF result ON tasks FOR EACH ROW
    WHEN (NEW.kind = 'verify' AND NEW.result IS NOT NULL) EXECUTE FUNCTION finish_verify_task();
