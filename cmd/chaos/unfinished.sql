-- The rows that a site at rest does not have.
SELECT format('%s %s', count, what) FROM (VALUES
    ('work rows', (SELECT count(*) FROM work)),
    ('unannounced verdicts', (SELECT count(*) FROM events e JOIN judgings j ON j.id = e.judging_id AND j.is_current
                              WHERE NOT e.announced AND e.kind IN ('verdict', 'rejudged', 'restored'))),
    ('unfinished publications', (SELECT count(*) FROM publications WHERE report IS NULL)),
    ('unfinished tasks', (SELECT count(*) FROM tasks WHERE status <> 'done')),
    ('unfinished searches', (SELECT count(*) FROM counterexamples WHERE status = 'searching')),
    ('undelivered webhooks', (SELECT count(*) FROM deliveries WHERE state <> 'delivered')),
    ('open transactions', (SELECT count(*) FROM pg_stat_activity
                           WHERE state LIKE 'idle in transaction%' AND state_change < now() - interval '1 second'))
) AS counted (what, count) WHERE count > 0
