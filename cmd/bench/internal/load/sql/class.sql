-- The students share the teacher's password hash, which saves hashing it for each.
WITH students AS (
    INSERT INTO users (id, username, name, role, password_hash)
    SELECT gen_random_uuid(), 'student' || n, 'Student ' || n, 'student', (SELECT password_hash FROM users WHERE username = 'teacher')
    FROM generate_series(0, $1::integer - 1) n
    RETURNING id
)
INSERT INTO course_members (course_id, user_id, role, accepted) SELECT c.id, s.id, 'student', true FROM courses c, students s
