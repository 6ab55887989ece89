-- A made-up term for the course "algo": students, twelve weekly assignments of three problems, and submissions.
-- The two sizes come from the settings term.students and term.submissions.
SELECT setseed(0.5);
CREATE TEMP TABLE class AS
SELECT n, gen_random_uuid() AS id, 's' || lpad(n::text, 4, '0') AS username,
    (ARRAY['Amara', 'Björn', 'Chen', 'Dalia', 'Émile', 'Farah', 'Goran'])[1 + n % 7] AS given,
    (ARRAY['Okafor', 'Núñez', 'Tanaka', 'Haddad', 'Kowalska', 'Iyer', 'Müller', 'Silva', 'Novak'])[1 + n % 9] AS family
FROM generate_series(0, current_setting('term.students')::integer - 1) n;
INSERT INTO users (id, username, name, email, role) SELECT id, username, given || ' ' || family, username || '@example.edu', 'student' FROM class;
INSERT INTO course_members (course_id, user_id, role, given_name, family_name, login)
SELECT c.id, class.id, 'student', given, family, username FROM class, courses c WHERE c.slug = 'algo';

CREATE TEMP TABLE weeks AS SELECT n, gen_random_uuid() AS id, now() + (n - 11.5) * interval '7 days' AS due_at FROM generate_series(0, 11) n;
INSERT INTO assignments (id, course_id, slug, title, opens_at, due_at, late_percent_per_day, late_max_days)
SELECT w.id, c.id, 'week-' || n + 1, 'Week ' || n + 1, due_at - interval '7 days', due_at, 10, 3 FROM weeks w, courses c WHERE c.slug = 'algo';
CREATE TEMP TABLE posed AS SELECT row_number() OVER (ORDER BY slug) - 1 AS n, id, latest_version FROM problems ORDER BY slug LIMIT 3;
INSERT INTO assignment_problems (assignment_id, problem_id, problem_version, position, hundredths)
SELECT w.id, p.id, p.latest_version, p.n, 1000 FROM weeks w, posed p;
INSERT INTO extensions (assignment_id, user_id, due_at)
SELECT w.id, class.id, w.due_at + interval '2 days' FROM weeks w, class WHERE random() < 0.03;
INSERT INTO grade_overrides (assignment_id, user_id, hundredths, reason, author_id)
SELECT w.id, class.id, 2500, 'Marked on paper', u.id FROM weeks w, class, users u WHERE u.username = 'grace' AND random() < 0.01;

-- IDs rise with time, as real ones do.
CREATE TEMP TABLE sent AS
SELECT lpad(to_hex(d.n), 32, '0')::uuid AS id, class.id AS user_id, w.id AS assignment_id, p.id AS problem_id, p.latest_version,
    w.due_at + (d.moment * 7 - 6.7) * interval '1 day' AS created_at, d.score
FROM (
    SELECT n, (n - 1) * 12 / total AS week, floor(random() * students) AS student, floor(random() * 3) AS problem,
        random() AS moment, least(100, floor(random() * 15) * 10) AS score
    FROM (SELECT current_setting('term.submissions')::integer, current_setting('term.students')::integer) sizes (total, students),
        generate_series(1, total) n
) d JOIN class ON class.n = d.student JOIN weeks w ON w.n = d.week JOIN posed p ON p.n = d.problem
ORDER BY d.n;
-- Checking each row's references would take longer than the benchmark.
SET LOCAL session_replication_role = replica;
INSERT INTO submissions (id, user_id, problem_id, kind, language, code, created_at, assignment_id)
SELECT id, user_id, problem_id, 'code', 'python', to_jsonb(repeat(encode('# A line of a program..\012', 'base64'), 20)), created_at, assignment_id FROM sent;
INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status, verdict, score)
SELECT id, id, problem_id, latest_version, true, 'done', CASE score WHEN 100 THEN 'accepted' ELSE 'wrong_answer' END, score FROM sent;
ANALYZE;
