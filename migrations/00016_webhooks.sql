-- +goose Up
CREATE TABLE webhooks (
    id         uuid PRIMARY KEY,
    owner_id   uuid NOT NULL REFERENCES users,
    url        text NOT NULL,
    secret     text NOT NULL, -- as it is, because signing needs it
    paused     boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- The outbox. A row is an event for a webhook, or a Judge0 callback.
CREATE TABLE deliveries (
    id           uuid PRIMARY KEY DEFAULT gen_random_uuid(), -- the event's ID
    position     bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
    webhook_id   uuid REFERENCES webhooks ON DELETE CASCADE,
    callback_url text,
    receiver     text NOT NULL, -- the webhook's ID or the callback's host; each gets its own few connections
    subject      uuid, -- the submission or the execution; null for a test
    type         text NOT NULL,
    data         json, -- null for a callback, whose body is made when it is sent
    state        text NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'delivered', 'failed')),
    failures     integer NOT NULL DEFAULT 0, -- since it was last made pending
    claim        integer NOT NULL DEFAULT 0, -- only the latest claim may change the state
    due_at       timestamptz NOT NULL DEFAULT now(), -- during an attempt, the end of its lease
    created_at   timestamptz NOT NULL DEFAULT now(),
    CHECK ((webhook_id IS NULL) <> (callback_url IS NULL))
);
CREATE INDEX deliveries_pending ON deliveries (receiver, due_at) WHERE state = 'pending';
CREATE INDEX deliveries_webhook ON deliveries (webhook_id, position);
CREATE INDEX deliveries_due ON deliveries (due_at);

CREATE TABLE delivery_attempts (
    delivery_id uuid NOT NULL REFERENCES deliveries ON DELETE CASCADE,
    claim       integer NOT NULL,
    started_at  timestamptz NOT NULL,
    duration_ms integer NOT NULL,
    status      integer, -- null: no answer
    error       text NOT NULL,
    PRIMARY KEY (delivery_id, claim)
);

-- Whether a user's webhooks may be told of a submission. An exam withholds the verdicts of answers, so an instructor
-- who is also a student with an exam to sit is told of none of their own.
-- +goose StatementBegin
CREATE FUNCTION may_be_told(owner uuid, submission uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
    standing text := (SELECT u.role FROM users u WHERE u.id = owner AND NOT u.disabled);
BEGIN
    IF standing IS DISTINCT FROM 'instructor' OR submission IS NULL THEN
        RETURN coalesce(standing <> 'student', false);
    END IF;
    RETURN EXISTS (
        SELECT FROM visible_submissions(owner) s
        WHERE s.id = submission AND (s.kind = 'code' OR s.user_id <> owner OR NOT EXISTS (
            SELECT FROM course_members m
            JOIN assignments a ON a.course_id = m.course_id AND a.exam
            LEFT JOIN extensions e ON e.assignment_id = a.id AND e.user_id = owner
            WHERE m.user_id = owner AND m.role = 'student'
              AND greatest(a.due_at, e.due_at) > now() - (a.late_max_days + 2) * interval '1 day')));
END $$;
-- +goose StatementEnd

-- Runs in the verdict's transaction, with its owner's rights, so that a worker needs none on webhooks.
-- +goose StatementBegin
CREATE FUNCTION enqueue_verdict() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET timezone = 'UTC' AS $$
DECLARE
    news json;
BEGIN
    IF NOT EXISTS (SELECT FROM webhooks) THEN
        RETURN NULL;
    END IF;
    -- A rejudge's judging is not current while it is only a preview.
    SELECT json_build_object(
        'id', s.id, 'problem', p.slug, 'problem_version', j.problem_version, 'user', u.username,
        'course', c.slug, 'assignment', a.slug, 'kind', s.kind, 'language', nullif(s.language, ''),
        'created_at', s.created_at, 'verdict', j.verdict, 'score', j.score, 'passed', j.passed, 'total', j.total,
        'time_ms', j.time_ms, 'memory_kb', j.memory_kb,
        'previous', CASE WHEN o.id IS NOT NULL THEN json_build_object('verdict', o.verdict, 'score', o.score) END)
    INTO news
    FROM judgings j
    JOIN submissions s ON s.id = j.submission_id
    JOIN problems p ON p.id = s.problem_id
    JOIN users u ON u.id = s.user_id
    LEFT JOIN assignments a ON a.id = s.assignment_id
    LEFT JOIN courses c ON c.id = a.course_id
    LEFT JOIN judgings o ON o.id = NEW.previous_judging_id
    WHERE j.id = NEW.judging_id AND j.is_current AND (o.verdict, o.score) IS DISTINCT FROM (j.verdict, j.score);
    IF FOUND THEN
        -- Skipping a webhook that is being deleted keeps the verdict from waiting for that, or failing by it.
        INSERT INTO deliveries (webhook_id, receiver, subject, type, data)
        SELECT w.id, w.id::text, NEW.submission_id,
               CASE NEW.kind WHEN 'verdict' THEN 'submission.judged' ELSE 'submission.verdict_changed' END, news
        FROM webhooks w WHERE may_be_told(w.owner_id, NEW.submission_id) FOR KEY SHARE SKIP LOCKED;
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd
REVOKE EXECUTE ON FUNCTION enqueue_verdict() FROM PUBLIC;
-- +goose StatementBegin
DO $$ BEGIN
    EXECUTE format('ALTER FUNCTION enqueue_verdict() SET search_path = %I, pg_temp', current_schema());
END $$;
-- +goose StatementEnd
CREATE TRIGGER enqueue AFTER INSERT ON events FOR EACH ROW
    WHEN (NEW.kind IN ('verdict', 'rejudged', 'restored')) EXECUTE FUNCTION enqueue_verdict();

-- +goose StatementBegin
CREATE FUNCTION enqueue_callback(subject uuid, url text) RETURNS void LANGUAGE sql AS $$
    INSERT INTO deliveries (callback_url, receiver, subject, type)
    VALUES (url, 'host ' || left(lower(coalesce(substring(url FROM '://(?:[^/?#]*@)?([^/?#]*)'), '')), 300), subject, 'callback')
$$;
-- +goose StatementEnd

-- Servers wait for deliveries on the highest ID.
-- +goose StatementBegin
CREATE FUNCTION notify_delivery() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('gavel_change', 'ffffffff-ffff-ffff-ffff-ffffffffffff');
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER notify AFTER INSERT ON deliveries FOR EACH ROW EXECUTE FUNCTION notify_delivery();

-- Locks the oldest due deliveries of each receiver: a share, less one for each time that busy names the receiver.
-- It hops from receiver to receiver in the index, so one's backlog costs the others nothing.
-- +goose StatementBegin
CREATE FUNCTION lock_due_deliveries(busy text[], share integer, with_callbacks boolean) RETURNS SETOF uuid LANGUAGE plpgsql AS $$
DECLARE
    head record;
    reached text;
BEGIN
    SELECT min(d.receiver) INTO reached FROM deliveries d WHERE d.state = 'pending';
    WHILE reached IS NOT NULL LOOP
        SELECT d.webhook_id, d.due_at INTO head FROM deliveries d
        WHERE d.state = 'pending' AND d.receiver = reached ORDER BY d.due_at LIMIT 1;
        IF head.due_at <= now() AND coalesce((SELECT NOT w.paused FROM webhooks w WHERE w.id = head.webhook_id), with_callbacks) THEN
            RETURN QUERY SELECT d.id FROM deliveries d
            WHERE d.state = 'pending' AND d.receiver = reached AND d.due_at <= now() ORDER BY d.due_at
            LIMIT greatest(share - cardinality(array_positions(coalesce(busy, '{}'), reached)), 0) FOR NO KEY UPDATE SKIP LOCKED;
        END IF;
        SELECT min(d.receiver) INTO reached FROM deliveries d WHERE d.state = 'pending' AND d.receiver > reached;
    END LOOP;
END $$;
-- +goose StatementEnd
