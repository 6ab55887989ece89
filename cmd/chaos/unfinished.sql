-- The rows that a site at rest does not have.
SELECT format('%s %s', count, what) FROM (VALUES
    ('work rows', (SELECT count(*) FROM work)),
    ('jobs', (SELECT count(*) FROM river_job)),
    ('unfinished tasks', (SELECT count(*) FROM tasks WHERE status <> 'done')),
    ('unfinished searches', (SELECT count(*) FROM counterexamples WHERE status = 'searching')),
    ('undelivered webhooks', (SELECT count(*) FROM deliveries WHERE state <> 'delivered')),
    ('open transactions', (SELECT count(*) FROM pg_stat_activity
                           WHERE state LIKE 'idle in transaction%' AND state_change < now() - interval '1 second'))
) AS counted (what, count) WHERE count > 0
