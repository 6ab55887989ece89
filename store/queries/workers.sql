-- name: announceWorker :exec
INSERT INTO workers (id, status, live_until) VALUES (@id, @status, now() + make_interval(secs => @lease_seconds))
ON CONFLICT (id) DO UPDATE SET status = excluded.status, live_until = excluded.live_until;

-- name: listRecentWorkers :many
SELECT status, (live_until > now())::boolean AS live FROM workers
WHERE live_until > now() - interval '1 hour' ORDER BY id DESC;
