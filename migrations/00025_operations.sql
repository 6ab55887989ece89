-- +goose Up
-- The public halves of the keys of servers that ran lately. The private halves never enter the database.
CREATE TABLE server_keys (
    public_key bytea PRIMARY KEY,
    seen_at    timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE webhook_secrets (
    id         uuid PRIMARY KEY,
    webhook_id uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    expires_at timestamptz -- null: the current one
);
CREATE INDEX webhook_secrets_webhook ON webhook_secrets (webhook_id);

-- A secret has a copy for each server's key.
CREATE TABLE sealed_secrets (
    secret_id  uuid NOT NULL REFERENCES webhook_secrets ON DELETE CASCADE,
    public_key bytea NOT NULL,
    sealed     bytea NOT NULL,
    PRIMARY KEY (secret_id, public_key)
);

-- Sealing takes a key, so a server does it when it starts, and empties this column.
ALTER TABLE webhooks ALTER secret DROP NOT NULL;
ALTER TABLE webhooks
    ADD COLUMN gone boolean NOT NULL DEFAULT false, -- paused because its receiver answered 410
    ADD COLUMN held_until timestamptz; -- its receiver asked for a rest

-- Whether a server with these keys can sign a webhook's events.
-- +goose StatementBegin
CREATE FUNCTION can_sign(hook uuid, keys bytea[]) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM webhooks w WHERE w.id = hook AND w.secret IS NOT NULL) OR EXISTS (
        SELECT FROM webhook_secrets s JOIN sealed_secrets c ON c.secret_id = s.id
        WHERE s.webhook_id = hook AND s.expires_at IS NULL AND c.public_key = ANY (keys))
$$;
-- +goose StatementEnd

-- Files that nothing named when a server last looked. Storing the same bytes again takes a file off the list.
CREATE TABLE unused_files (
    file_id uuid PRIMARY KEY REFERENCES files ON DELETE CASCADE,
    since   timestamptz NOT NULL DEFAULT now()
);

-- Workers cannot add to that list, so they still cannot delete a finished file.
-- +goose StatementBegin
CREATE FUNCTION guard_file() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' AND EXISTS (SELECT FROM unused_files u WHERE u.file_id = OLD.id) THEN
        RETURN OLD;
    END IF;
    RAISE EXCEPTION 'a finished file is immutable';
END $$;
-- +goose StatementEnd
-- A temporary table of the same name must not stand in for the list.
-- +goose StatementBegin
DO $$ BEGIN
    EXECUTE format('ALTER FUNCTION guard_file() SET search_path = %I, pg_temp', current_schema());
END $$;
-- +goose StatementEnd
DROP TRIGGER immutable ON files;
CREATE TRIGGER immutable BEFORE UPDATE OR DELETE ON files
    FOR EACH ROW WHEN (OLD.hash IS NOT NULL) EXECUTE FUNCTION guard_file();

-- Limits on guessing, which all servers count together. Unlogged, so that a sign-in does not wait for the disk.
CREATE UNLOGGED TABLE allowances (
    key_hash bytea PRIMARY KEY,
    full_at  timestamptz NOT NULL -- when the whole allowance is back
);
