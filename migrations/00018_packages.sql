-- +goose Up
-- Large tests, and what goes with a statement. A file counts once it has its hash, which is written last.
CREATE TABLE files (
    id         uuid PRIMARY KEY,
    hash       bytea UNIQUE, -- SHA-256 of its chunks in order
    size       bigint NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE TRIGGER immutable BEFORE UPDATE OR DELETE ON files
    FOR EACH ROW WHEN (OLD.hash IS NOT NULL) EXECUTE FUNCTION refuse_change();

CREATE TABLE file_chunks (
    file_id  uuid NOT NULL REFERENCES files ON DELETE CASCADE,
    position integer NOT NULL,
    data     bytea NOT NULL,
    PRIMARY KEY (file_id, position)
);
-- Postgres compresses more slowly than it stores.
ALTER TABLE file_chunks ALTER COLUMN data SET STORAGE EXTERNAL;

-- A package's path below data. Other tests have none.
ALTER TABLE tests ADD COLUMN name text NOT NULL DEFAULT '';
CREATE TRIGGER immutable_name BEFORE UPDATE OF name ON tests FOR EACH ROW EXECUTE FUNCTION refuse_change();
ALTER TABLE unfit_tests ADD COLUMN name text NOT NULL DEFAULT '';

ALTER TABLE test_results ADD COLUMN judge_message bytea; -- an output validator's, for staff
ALTER TABLE judgings ADD COLUMN group_scores bytea; -- JSON, for a scored package

-- An import is the publication of a package.
ALTER TABLE publications
    ADD COLUMN package_hash bytea, -- of what was read, so that the same package makes no new version
    ADD COLUMN skipped bytea, -- JSON
    ADD COLUMN test_ids uuid[]; -- in the order of its task's tests, if that is to complete the version
