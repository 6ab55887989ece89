-- +goose Up
-- The version that an applied rejudge moved its assignment's pin from, for undoing it.
ALTER TABLE rejudges ADD COLUMN previous_pin integer;
CREATE INDEX sheets_assignment ON sheets (assignment_id, user_id, problem_id) WHERE assignment_id IS NOT NULL;
