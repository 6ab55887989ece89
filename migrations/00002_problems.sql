-- +goose Up
-- +goose StatementBegin
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'rows of % are immutable', TG_TABLE_NAME;
END $$;
-- +goose StatementEnd

CREATE TABLE blobs (
    hash bytea PRIMARY KEY, -- SHA-256 of data
    data bytea NOT NULL
);
CREATE TRIGGER immutable BEFORE UPDATE ON blobs FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TABLE expected_outputs (
    reference   text NOT NULL,
    input_hash  bytea NOT NULL REFERENCES blobs,
    output_hash bytea NOT NULL REFERENCES blobs,
    PRIMARY KEY (reference, input_hash)
);
CREATE TRIGGER immutable BEFORE UPDATE ON expected_outputs FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TABLE problems (
    id                uuid PRIMARY KEY,
    slug              text NOT NULL UNIQUE,
    owner_id          uuid REFERENCES users, -- null: built in
    latest_version    integer NOT NULL DEFAULT 0,
    published_version integer, -- what students get; null for a draft
    shipped_hash      bytea, -- of the built-in definition last loaded
    created_at        timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE problem_versions (
    problem_id uuid NOT NULL REFERENCES problems,
    version    integer NOT NULL,
    definition jsonb NOT NULL,
    reference  text NOT NULL, -- names the solver behind the expected outputs
    note       text NOT NULL,
    author_id  uuid REFERENCES users,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (problem_id, version)
);
CREATE TRIGGER immutable BEFORE UPDATE OR DELETE ON problem_versions FOR EACH ROW EXECUTE FUNCTION refuse_change();

-- A row holds a test's state from one version until just before another, so a
-- new version costs a row per changed test instead of a copy of all of them.
CREATE TABLE tests (
    id            uuid NOT NULL, -- the same in all of a test's rows; gives the order
    problem_id    uuid NOT NULL,
    from_version  integer NOT NULL,
    until_version integer CHECK (until_version > from_version),
    input_hash    bytea NOT NULL REFERENCES blobs,
    expected_hash bytea NOT NULL REFERENCES blobs,
    visible       boolean NOT NULL,
    group_name    text NOT NULL DEFAULT '',
    PRIMARY KEY (problem_id, id, from_version),
    FOREIGN KEY (problem_id, from_version) REFERENCES problem_versions,
    FOREIGN KEY (problem_id, until_version) REFERENCES problem_versions
);
CREATE INDEX tests_input ON tests (problem_id, input_hash);
CREATE INDEX tests_visible ON tests (problem_id, id) WHERE visible;
CREATE TRIGGER immutable
    BEFORE UPDATE OF id, problem_id, from_version, input_hash, expected_hash, visible, group_name OR DELETE
    ON tests FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER closed_once BEFORE UPDATE ON tests
    FOR EACH ROW WHEN (OLD.until_version IS NOT NULL) EXECUTE FUNCTION refuse_change();
