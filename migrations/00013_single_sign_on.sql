-- +goose Up
CREATE TABLE identities (
    issuer     text NOT NULL,
    subject    text NOT NULL,
    user_id    uuid NOT NULL REFERENCES users,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (issuer, subject),
    CONSTRAINT identities_user UNIQUE (user_id, issuer)
);

-- A browser that is away at the provider. The row is deleted when it returns, so an answer counts once.
CREATE TABLE sign_on_attempts (
    secret_hash bytea PRIMARY KEY, -- of the browser's cookie and the state together
    nonce       text NOT NULL,
    verifier    text NOT NULL,
    next_path   text NOT NULL,
    user_id     uuid REFERENCES users, -- who asked to link their account; null: a sign-in
    expires_at  timestamptz NOT NULL
);
CREATE INDEX sign_on_attempts_expiry ON sign_on_attempts (expires_at);
