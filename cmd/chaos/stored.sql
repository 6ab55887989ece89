-- What is stored of each submission. The checker reads the tables itself, so that it shares no mistake with the store.
SELECT s.id::text,
       array(SELECT coalesce(j.verdict, j.status) FROM judgings j WHERE j.submission_id = s.id),
       (SELECT count(*) FROM judgings j WHERE j.submission_id = s.id AND j.is_current),
       (SELECT count(*) FROM events e WHERE e.submission_id = s.id AND e.kind = 'verdict'),
       (SELECT count(*) FROM events e WHERE e.submission_id = s.id AND e.kind = 'queued'),
       (SELECT coalesce(string_agg(j.fault, '; '), '') FROM judgings j WHERE j.submission_id = s.id)
FROM submissions s
