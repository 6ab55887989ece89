-- The rows that a site at rest does not have.
SELECT format('%s %s', count, what) FROM (VALUES
    ('work rows', (SELECT count(*) FROM work)),
    ('unannounced verdicts', (SELECT count(*) FROM events WHERE NOT announced AND kind IN ('rejudged', 'restored')
                              OR NOT announced AND kind = 'verdict' AND judging_id NOT IN (SELECT new_judging_id FROM rejudge_items WHERE new_judging_id IS NOT NULL))),
    ('unfinished publications', (SELECT count(*) FROM publications WHERE report IS NULL)),
    ('unfinished tasks', (SELECT count(*) FROM tasks WHERE status <> 'done')),
    ('unfinished searches', (SELECT count(*) FROM counterexamples WHERE status = 'searching')),
    ('undelivered webhooks', (SELECT count(*) FROM deliveries WHERE state <> 'delivered')),
    ('open transactions', (SELECT count(*) FROM pg_stat_activity
                           WHERE state LIKE 'idle in transaction%' AND state_change < now() - interval '1 second'))
) AS counted (what, count) WHERE count > 0
