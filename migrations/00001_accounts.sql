-- +goose Up
CREATE TABLE users (
    id            uuid PRIMARY KEY,
    username      text NOT NULL,
    name          text NOT NULL DEFAULT '',
    email         text NOT NULL DEFAULT '',
    role          text NOT NULL CHECK (role IN ('student', 'instructor', 'admin')),
    password_hash text NOT NULL DEFAULT '', -- empty: cannot sign in with a password
    disabled      boolean NOT NULL DEFAULT false,
    automation    boolean NOT NULL DEFAULT false, -- stands for GAVEL_ADMIN_TOKEN, not for a person
    created_at    timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX users_username ON users (lower(username));

-- Sessions, tokens and links are stored as the SHA-256 of their secret.
CREATE TABLE sessions (
    secret_hash bytea PRIMARY KEY,
    user_id     uuid NOT NULL REFERENCES users,
    expires_at  timestamptz NOT NULL
);
CREATE INDEX sessions_user ON sessions (user_id);

CREATE TABLE api_tokens (
    id           uuid PRIMARY KEY,
    secret_hash  bytea NOT NULL UNIQUE,
    user_id      uuid NOT NULL REFERENCES users,
    name         text NOT NULL,
    scopes       text[] NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT now(),
    expires_at   timestamptz,
    last_used_at timestamptz
);
CREATE INDEX api_tokens_user ON api_tokens (user_id, id);

CREATE TABLE one_time_links (
    secret_hash bytea PRIMARY KEY,
    user_id     uuid REFERENCES users, -- null: creates the first administrator
    expires_at  timestamptz NOT NULL
);
CREATE INDEX one_time_links_user ON one_time_links (user_id);
