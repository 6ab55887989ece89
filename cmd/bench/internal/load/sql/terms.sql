-- pg_temp.add_term adds a course of 300 students, a teacher and 12 assignments. It lasts a month: the higher its number,
-- the longer ago. One submission in five is practice. Every account has the password of the user "teacher".
CREATE FUNCTION pg_temp.id_at(at timestamptz, salt text) RETURNS uuid LANGUAGE sql AS $$
    SELECT (lpad(to_hex((extract(epoch FROM at) * 1000)::bigint), 12, '0') || '7' || left(md5(salt), 19))::uuid
$$;

CREATE PROCEDURE pg_temp.add_term(term integer, size integer) LANGUAGE plpgsql AS $$
DECLARE
    name text := 'term' || term;
    began timestamptz := now() - (term + 1) * interval '30 days';
    the_course uuid := gen_random_uuid();
    people uuid[] := ARRAY(SELECT gen_random_uuid() FROM generate_series(0, 300));
    weeks uuid[] := ARRAY(SELECT gen_random_uuid() FROM generate_series(1, 12));
    builtins uuid[] := ARRAY(SELECT id FROM problems ORDER BY slug);
BEGIN
    SET LOCAL session_replication_role = replica; -- no triggers, and no checks of keys
    INSERT INTO courses (id, slug, title, time_zone) VALUES (the_course, name, name, 'UTC');
    INSERT INTO users (id, username, role, password_hash)
    SELECT people[n + 1], name || CASE n WHEN 0 THEN '-teacher' ELSE '-student' || n END,
           CASE n WHEN 0 THEN 'instructor' ELSE 'student' END, (SELECT password_hash FROM users WHERE username = 'teacher')
    FROM generate_series(0, 300) n;
    INSERT INTO course_members (course_id, user_id, role, accepted) SELECT the_course, id, role, true FROM users WHERE id = ANY (people);
    INSERT INTO assignments (id, course_id, slug, title, opens_at, due_at)
    SELECT weeks[n], the_course, 'week' || n, 'Week ' || n, began, began + n * interval '60 hours' FROM generate_series(1, 12) n;
    INSERT INTO assignment_problems (assignment_id, problem_id, problem_version, position, hundredths)
    SELECT weeks[n], builtins[1 + n % cardinality(builtins)], 1, 0, 1000 FROM generate_series(1, 12) n;

    WITH made AS MATERIALIZED (
        SELECT pg_temp.id_at(at, name || n) AS id, pg_temp.id_at(at, n || name) AS judging, at,
               people[2 + dice % 300] AS author, builtins[1 + week % cardinality(builtins)] AS problem,
               CASE WHEN n % 5 > 0 THEN weeks[week] END AS assignment,
               CASE WHEN dice % 997 = 0 THEN 'memory_limit_exceeded' WHEN dice % 7 < 3 THEN 'accepted'
                    WHEN dice % 7 < 6 THEN 'wrong_answer' ELSE 'time_limit_exceeded' END AS verdict
        FROM generate_series(0, size - 1) n,
             LATERAL (SELECT began + interval '30 days' * n / size AS at, 1 + n * 12 / size AS week, abs(hashint4(n) / 2) AS dice) drawn
    ), submitted AS (
        INSERT INTO submissions (id, user_id, problem_id, kind, language, code, created_at, assignment_id)
        SELECT id, author, problem, 'code', 'python', to_jsonb(repeat(replace(id::text, '-', ''), 15)), at, assignment FROM made
    ), judged AS (
        INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status, verdict, score, finished_at)
        SELECT judging, id, problem, 1, true, 'done', verdict, CASE verdict WHEN 'accepted' THEN 100 ELSE 40 END, at FROM made
    )
    INSERT INTO events (submission_id, judging_id, kind) SELECT id, judging, 'verdict' FROM made;
END $$;
