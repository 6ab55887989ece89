-- All that the workers' role may do. Every start of a server applies it afresh, with the role's name for :worker.
GRANT SELECT ON goose_db_version TO :worker;

-- The queue
GRANT SELECT, INSERT, UPDATE, DELETE ON work TO :worker;
GRANT SELECT, INSERT, UPDATE ON workers TO :worker;

-- What follows a result. A worker adds jobs for the servers, but can neither read nor change any.
GRANT INSERT ON :job_tables TO :worker;
GRANT USAGE ON SEQUENCE :job_sequences TO :worker;
GRANT SELECT ON any_webhook TO :worker;
GRANT SELECT (submission_id, old_judging_id) ON rejudge_items TO :worker;

-- What is judged, and by what
GRANT SELECT ON problems, problem_versions, problem_settings, tests, blobs TO :worker;
GRANT SELECT (id, user_id, kind, language, code) ON submissions TO :worker;
GRANT SELECT, INSERT, UPDATE, DELETE ON files TO :worker; -- a trigger guards those that are finished
GRANT SELECT, INSERT ON file_chunks TO :worker;
GRANT SELECT, DELETE ON unused_files TO :worker;
-- Not client, which is the hash of a token.
GRANT SELECT (task_id) ON executions, long_executions TO :worker;

-- Results
GRANT SELECT, UPDATE (status, attempt, verdict, score, passed, total, time_ms, memory_kb, compile_output, group_scores, fault, finished_at)
    ON judgings TO :worker;
GRANT INSERT ON test_results TO :worker;
GRANT INSERT (submission_id, judging_id, kind, done, total) ON events TO :worker;
GRANT UPDATE (started_at, finished_at) ON executions TO :worker;
GRANT SELECT, INSERT, UPDATE (status, result, fault) ON tasks TO :worker;
GRANT SELECT, INSERT, UPDATE ON counterexamples TO :worker;
