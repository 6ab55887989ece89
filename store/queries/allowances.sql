-- name: TakeAllowance :execrows
INSERT INTO allowances AS a (key_hash, full_at) VALUES (@key_hash, now() + make_interval(secs => @cost_seconds::float8))
ON CONFLICT (key_hash) DO UPDATE SET full_at = greatest(a.full_at, now()) + make_interval(secs => @cost_seconds::float8)
WHERE a.full_at <= clock_timestamp() + make_interval(secs => @period_seconds::float8) - make_interval(secs => @cost_seconds::float8);

-- name: GetAllowanceDebt :one
SELECT coalesce(extract(epoch FROM max(full_at) - now()), 0)::float8 AS seconds FROM allowances WHERE key_hash = $1;

-- name: RefundAllowance :exec
UPDATE allowances SET full_at = full_at - make_interval(secs => @cost_seconds::float8) WHERE key_hash = @key_hash;

-- name: DeleteFullAllowances :execrows
DELETE FROM allowances WHERE key_hash IN (
    SELECT old.key_hash FROM allowances old WHERE old.full_at < now() LIMIT @row_limit::integer FOR UPDATE SKIP LOCKED);
