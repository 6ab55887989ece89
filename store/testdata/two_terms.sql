-- Three courses, each with one instructor and 300 students. The oldest twentieth of the submissions are those of
-- "past", the others are those of "present", and "new" has none. Every second one is for an assignment.
-- The setting gavel.rows says how many there are. An ID is a name's MD5, or a submission's number.
SET session_replication_role = replica;
INSERT INTO courses (id, slug, title, time_zone) SELECT md5(c)::uuid, c, c, 'UTC' FROM unnest('{past,present,new}'::text[]) c;
INSERT INTO assignments (id, course_id, slug, title, opens_at, due_at) SELECT id, id, 'work', 'Work', now(), now() FROM courses;
INSERT INTO users (id, username, role)
SELECT md5(slug || n)::uuid, slug || n, CASE n WHEN 0 THEN 'instructor' ELSE 'student' END FROM courses, generate_series(0, 300) n;
INSERT INTO course_members (course_id, user_id, role, accepted) SELECT c.id, u.id, u.role, true FROM courses c JOIN users u ON u.username LIKE c.slug || '%';
INSERT INTO problems (id, slug) VALUES (md5('p')::uuid, 'p');
INSERT INTO problem_versions (problem_id, version, definition, reference, note) VALUES (md5('p')::uuid, 1, '{"title": "P"}', '', '');
INSERT INTO submissions (id, user_id, problem_id, kind, created_at, assignment_id)
SELECT lpad(to_hex(n), 32, '0')::uuid, md5(course || 1 + n % 300)::uuid, md5('p')::uuid, 'code', now(), CASE n % 2 WHEN 0 THEN md5(course)::uuid END
FROM generate_series(1, current_setting('gavel.rows')::integer) n,
     LATERAL (SELECT CASE WHEN n <= current_setting('gavel.rows')::integer / 20 THEN 'past' ELSE 'present' END) c (course);
INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status, verdict)
SELECT id, id, problem_id, 1, true, 'done', 'accepted' FROM submissions;
ANALYZE;
