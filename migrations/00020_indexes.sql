-- +goose Up
-- With score and verdict at hand, a gradebook looks its own judgings up. Without them Postgres reads every course's.
DROP INDEX judgings_current;
CREATE UNIQUE INDEX judgings_current ON judgings (submission_id) INCLUDE (score, verdict) WHERE is_current;
