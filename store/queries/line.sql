-- name: ListWaitingWork :many
SELECT id FROM work WHERE lease_until IS NULL ORDER BY priority, round, job_id;
