-- All that the workers' role may do. Every start of a server applies it afresh, with the role's name for :worker.
GRANT SELECT ON goose_db_version TO :worker;

-- The queue
GRANT SELECT, INSERT, UPDATE, DELETE ON work, workers, river_job TO :worker;
GRANT SELECT, INSERT, UPDATE ON river_queue TO :worker;
GRANT USAGE ON SEQUENCE river_job_id_seq TO :worker;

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
GRANT INSERT ON test_results, events TO :worker;
GRANT SELECT, INSERT, UPDATE (status, result, fault) ON tasks TO :worker;
GRANT SELECT, INSERT, UPDATE ON counterexamples TO :worker;

-- A check publishes its problem, and an import completes its version.
GRANT SELECT, UPDATE (version, package_hash, report, published_as) ON publications TO :worker;
GRANT UPDATE (latest_version, published_version, ever_published) ON problems TO :worker;
GRANT INSERT ON problem_versions, tests, blobs TO :worker;
GRANT SELECT, DELETE ON unfit_tests TO :worker;
