-- For sqlc only: the columns of River's table that queries name. River's own migrations create it.
CREATE TABLE river_job (
    id           bigint PRIMARY KEY,
    queue        text NOT NULL,
    state        text NOT NULL,
    attempted_at timestamptz
);
