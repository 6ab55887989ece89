-- +goose Up
-- A submission's code is a set of files, in the JSON of problems.Code.
ALTER TABLE submissions RENAME COLUMN source TO code;
ALTER TABLE submissions ALTER COLUMN code TYPE jsonb USING to_jsonb(replace(encode(code, 'base64'), E'\n', ''));
