-- +goose Up
CREATE TABLE rejudges (
    id              uuid PRIMARY KEY,
    problem_id      uuid NOT NULL,
    problem_version integer NOT NULL,
    submission_id   uuid REFERENCES submissions, -- set if it is of this one alone
    verdict         text NOT NULL, -- that its submissions were selected by; empty for any
    reason          text NOT NULL,
    author_id       uuid NOT NULL REFERENCES users,
    state           text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'applied', 'discarded', 'undone')),
    never_lower     boolean NOT NULL DEFAULT false,
    created_at      timestamptz NOT NULL DEFAULT now(),
    changed_at      timestamptz NOT NULL DEFAULT now(), -- when it entered its state
    FOREIGN KEY (problem_id, problem_version) REFERENCES problem_versions
);
CREATE INDEX rejudges_problem ON rejudges (problem_id, id);

CREATE TABLE rejudge_items (
    rejudge_id      uuid NOT NULL REFERENCES rejudges,
    submission_id   uuid NOT NULL REFERENCES submissions,
    new_judging_id  uuid UNIQUE REFERENCES judgings,
    left_alone      text CHECK (left_alone IN ('unfit', 'no_language', 'dropped')), -- why it has no new judging
    old_judging_id  uuid REFERENCES judgings, -- the current one when the rejudge closed; null while it is open
    undo_judging_id uuid REFERENCES judgings, -- set if applied: the old one, unless that was itself undone since
    restored        boolean NOT NULL DEFAULT false,
    PRIMARY KEY (rejudge_id, submission_id),
    CHECK ((new_judging_id IS NULL) <> (left_alone IS NULL))
);
CREATE UNIQUE INDEX rejudge_items_open ON rejudge_items (submission_id) WHERE old_judging_id IS NULL;
-- Dropping a judging looks into each column that could name it.
CREATE INDEX rejudge_items_old ON rejudge_items (old_judging_id);
CREATE INDEX rejudge_items_undo ON rejudge_items (undo_judging_id);

-- Set in the events 'rejudged' and 'restored'.
ALTER TABLE events ADD COLUMN rejudge_id uuid REFERENCES rejudges, ADD COLUMN previous_judging_id uuid REFERENCES judgings;
CREATE INDEX events_judging ON events (judging_id);
CREATE INDEX events_previous_judging ON events (previous_judging_id) WHERE previous_judging_id IS NOT NULL;

-- The preview, the counts and applying all read this, so they cannot disagree.
CREATE VIEW rejudge_outcomes AS
SELECT i.rejudge_id, i.submission_id, i.new_judging_id, o.id AS old_judging_id,
       coalesce(o.verdict, '')::text AS old_verdict, o.score AS old_score,
       coalesce(n.verdict, '')::text AS new_verdict, coalesce(n.score, 0)::float8 AS new_score,
       (i.undo_judging_id IS NOT NULL)::boolean AS applied, i.restored,
       (CASE WHEN i.left_alone IS NOT NULL THEN i.left_alone
             WHEN n.verdict IS NULL OR o.verdict IS NULL THEN 'pending'
             WHEN n.verdict = 'judge_error' THEN 'failed'
             WHEN n.score > o.score THEN 'raised'
             WHEN n.score < o.score THEN 'lowered'
             WHEN n.verdict <> o.verdict THEN 'changed'
             ELSE 'unchanged' END)::text AS outcome
FROM rejudge_items i
JOIN judgings o ON o.id = coalesce(i.old_judging_id,
    (SELECT c.id FROM judgings c WHERE c.submission_id = i.submission_id AND c.is_current))
LEFT JOIN judgings n ON n.id = i.new_judging_id;

CREATE TABLE audit_entries (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    actor_id      uuid REFERENCES users, -- null: the gavel command, or a release
    area          text NOT NULL,
    action        text NOT NULL,
    summary       text NOT NULL,
    user_id       uuid REFERENCES users, -- whose account or result
    problem_id    uuid REFERENCES problems,
    submission_id uuid REFERENCES submissions,
    rejudge_id    uuid REFERENCES rejudges,
    course_id     uuid, -- null: of the whole site
    created_at    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX audit_entries_problem ON audit_entries (problem_id, id);
CREATE TRIGGER immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- +goose StatementBegin
CREATE FUNCTION audit_problem_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO audit_entries (actor_id, area, action, summary, problem_id)
    VALUES (NEW.author_id, 'problems', 'version_added', format('Version %s: %s', NEW.version, NEW.note), NEW.problem_id);
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER audit AFTER INSERT ON problem_versions FOR EACH ROW EXECUTE FUNCTION audit_problem_version();

INSERT INTO audit_entries (actor_id, area, action, summary, problem_id, created_at)
SELECT author_id, 'problems', 'version_added', format('Version %s: %s', version, note), problem_id, created_at
FROM problem_versions ORDER BY created_at, version;
