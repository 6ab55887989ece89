-- +goose Up
-- The reply to each form that was acted on, so that a double press or a reload gets it again instead of acting twice.
-- A reply may show a secret, so it is sealed with a key that only the same request gives. A crash may lose the rows.
CREATE UNLOGGED TABLE form_receipts (
    id         bytea PRIMARY KEY,
    reply      bytea, -- null while the form is being acted on
    expires_at timestamptz NOT NULL
);
