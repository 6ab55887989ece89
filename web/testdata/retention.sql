-- Rows for retention to delete, more than a batch of some, and rows marked 'stays'.
INSERT INTO tasks (id, owner_id, request, language, kind, status, result, created_at, expires_at)
SELECT gen_random_uuid(), (SELECT id FROM users LIMIT 1), '', fate, kind, status, result::bytea, now() - age::interval, now() + expiry::interval
FROM (VALUES
    (250, 'goes', 'run', 'done', '', '2 hours', NULL),
    (1, 'goes', 'verify', 'done', '', '2 hours', NULL),
    (1, 'goes', 'execute', 'done', '', '1 minute', '-1 second'),
    (1, 'stays', 'run', 'done', '', '1 minute', NULL),
    (1, 'stays', 'run', 'queued', NULL, '2 hours', NULL),
    (1, 'stays', 'verify', 'done', NULL, '2 hours', NULL),
    (1, 'stays', 'hunt', 'done', '', '2 hours', NULL),
    (1, 'stays', 'execute', 'running', NULL, '2 hours', '-1 second')
) task (copies, fate, kind, status, result, age, expiry), generate_series(1, copies);
-- Its check has ended, but no job has stored the report yet.
INSERT INTO publications (id, problem_id, version)
SELECT t.id, (SELECT id FROM problems LIMIT 1), 1 FROM tasks t WHERE t.kind = 'verify' AND t.language = 'stays';

INSERT INTO events (submission_id, judging_id, kind)
SELECT submission_id, id, 'progress' FROM judgings, generate_series(1, 1200) WHERE status = 'done';
UPDATE events SET created_at = now() - interval '2 hours';

INSERT INTO idempotency_keys (user_id, key, request_hash, submission_id, created_at)
SELECT user_id, key, '', id, now() - age::interval
FROM (SELECT * FROM submissions LIMIT 1) s, (VALUES ('goes', '2 hours'), ('stays', '1 minute')) k (key, age);

INSERT INTO sessions (secret_hash, user_id, expires_at)
SELECT fate::bytea, (SELECT id FROM users LIMIT 1), now() + expiry::interval FROM (VALUES ('goes', '-1 second'), ('stays', '1 hour')) s (fate, expiry);
INSERT INTO one_time_links (secret_hash, expires_at) SELECT secret_hash, expires_at FROM sessions;

INSERT INTO deliveries (callback_url, receiver, type, state, due_at)
VALUES ('', 'goes', 'callback', 'delivered', now() - interval '31 days'), ('', 'stays', 'callback', 'delivered', now() - interval '29 days');
