-- name: GetWordingVersion :one
SELECT wording_version(@problem_id::uuid, @version::integer)::integer;

-- name: RememberUnfitTests :exec
INSERT INTO unfit_test_history (problem_id, version, id, name, input_hash, visible, group_name, reason)
SELECT u.problem_id, @version::integer, u.id, u.name, u.input_hash, u.visible, u.group_name, u.reason
FROM unfit_tests u WHERE u.problem_id = @problem_id;

-- name: RestoreUnfitTests :exec
INSERT INTO unfit_tests (problem_id, id, name, input_hash, visible, group_name, reason)
SELECT h.problem_id, h.id, h.name, h.input_hash, h.visible, h.group_name, h.reason
FROM unfit_test_history h WHERE h.problem_id = @problem_id AND h.version = @version;

-- name: ListTestsNotIn :many
-- The tests of a version that another lacks, or has in another state.
SELECT t.id FROM tests t
WHERE t.problem_id = @problem_id
  AND t.from_version <= @version::integer AND (t.until_version IS NULL OR t.until_version > @version::integer)
  AND NOT EXISTS (
    SELECT FROM tests o
    WHERE (o.problem_id, o.id, o.input_hash, o.expected_hash, o.visible, o.group_name, o.points)
        = (t.problem_id, t.id, t.input_hash, t.expected_hash, t.visible, t.group_name, t.points)
      AND o.from_version <= @other::integer AND (o.until_version IS NULL OR o.until_version > @other::integer));

-- name: ListStaffedPins :many
-- The assignments with a problem, in the courses on whose staff the reader is.
SELECT c.id AS course_id, c.slug AS course, a.slug AS assignment, a.title, pin.problem_version
FROM assignment_problems pin
JOIN assignments a ON a.id = pin.assignment_id
JOIN courses c ON c.id = a.course_id
JOIN course_members m ON m.course_id = c.id AND m.user_id = @user_id AND m.role <> 'student'
WHERE pin.problem_id = @problem_id ORDER BY a.due_at DESC LIMIT 20;

-- name: NoteAssigner :exec
INSERT INTO problem_assigners (problem_id, course_id, user_id)
SELECT @problem_id, m.course_id, m.user_id FROM course_members m WHERE m.course_id = @course_id AND m.user_id = @user_id
ON CONFLICT DO NOTHING;
