-- name: ListSupplementsFor :many
-- Staff get those of their colleagues, students those of their instructors, and people in no course all.
WITH reader AS (
    SELECT EXISTS (SELECT FROM course_members m WHERE m.user_id = @reader::uuid) AS enrolled,
           EXISTS (SELECT FROM course_members m WHERE m.user_id = @reader::uuid AND m.role <> 'student')
           OR EXISTS (SELECT FROM users u WHERE u.id = @reader::uuid AND u.role = 'instructor') AS is_staff
)
SELECT s.instructor_id, s.revision, s.scored_at FROM supplements s, reader
WHERE s.problem_id = @problem_id
  AND (s.instructor_id = @reader::uuid OR NOT (reader.enrolled OR reader.is_staff) OR EXISTS (
        SELECT FROM course_members own
        WHERE own.user_id = @reader::uuid AND (own.role <> 'student') = reader.is_staff
          AND supplement_applies(s.problem_id, s.instructor_id, own.course_id)))
ORDER BY s.instructor_id;

-- name: ListCourseSupplements :many
SELECT s.instructor_id, s.revision, s.scored_at FROM supplements s
WHERE s.problem_id = @problem_id AND supplement_applies(s.problem_id, s.instructor_id, @course_id::uuid)
ORDER BY s.instructor_id;

-- name: ReviseSupplement :exec
WITH marked AS (UPDATE problems SET supplemented = true WHERE id = @problem_id)
INSERT INTO supplements (problem_id, instructor_id) VALUES (@problem_id, @instructor_id)
ON CONFLICT (problem_id, instructor_id) DO UPDATE SET revision = supplements.revision + 1, changed_at = now();

-- name: SetSupplementScoring :exec
UPDATE supplements SET scoring = @scoring, scored_at = clock_timestamp() WHERE problem_id = @problem_id AND instructor_id = @instructor_id;

-- name: GetSupplementScoring :one
SELECT scoring FROM supplements WHERE problem_id = $1 AND instructor_id = $2;

-- name: ListSupplementTests :many
-- The reader may change a colleague's test only if that reaches no course but the reader's own.
SELECT t.*, u.username,
       (t.instructor_id = @reader::uuid OR @reader::uuid = 'ffffffff-ffff-ffff-ffff-ffffffffffff' OR coalesce((
            SELECT bool_and(EXISTS (
                SELECT FROM course_members own WHERE own.course_id = m.course_id AND own.user_id = @reader::uuid AND own.role = 'instructor'))
            FROM course_members m WHERE m.user_id = t.instructor_id AND m.role = 'instructor'), false))::boolean AS changeable
FROM supplement_tests t JOIN users u ON u.id = t.instructor_id
WHERE t.problem_id = @problem_id ORDER BY t.visible, t.id DESC;

-- name: AddSupplementTests :exec
INSERT INTO supplement_tests (problem_id, instructor_id, id, input_hash, expected_hash, visible, group_name)
SELECT @problem_id, @instructor_id, unnest(@ids::uuid[]), unnest(@input_hashes::bytea[]), unnest(@expected_hashes::bytea[]),
       unnest(@visible::boolean[]), unnest(@group_names::text[])
ON CONFLICT DO NOTHING;

-- name: ChangeSupplementTest :exec
UPDATE supplement_tests SET visible = $2, group_name = $3 WHERE id = $1;

-- name: RemoveSupplementTest :exec
DELETE FROM supplement_tests WHERE id = $1;

-- name: ListSupplementInputs :many
SELECT DISTINCT b.data FROM supplement_tests t JOIN blobs b ON b.hash = t.input_hash WHERE t.problem_id = $1;

-- name: AnswerSupplementTests :exec
UPDATE supplement_tests t SET expected_hash = e.output_hash
FROM expected_outputs e WHERE t.problem_id = @problem_id AND e.reference = @reference AND e.input_hash = t.input_hash;

-- name: FindSupplementedVersion :one
SELECT version FROM supplemented_versions WHERE problem_id = $1 AND fingerprint = $2;

-- name: AddSupplementedVersion :exec
INSERT INTO supplemented_versions (problem_id, version, fingerprint, instructor_ids) VALUES ($1, $2, $3, $4);

-- name: HoldsOthersSupplements :one
-- Whether a version has tests that are not the reader's to see. Those that grade their own course always are.
SELECT EXISTS (
    SELECT FROM supplemented_versions v
    WHERE v.problem_id = @problem_id AND v.version = @version AND NOT v.instructor_ids <@ coalesce(@instructor_ids::uuid[], '{}')
      AND NOT EXISTS (
        SELECT FROM assignment_problems pin
        JOIN assignments a ON a.id = pin.assignment_id
        JOIN course_members m ON m.course_id = a.course_id AND m.user_id = @reader::uuid AND m.role <> 'student'
        WHERE pin.problem_id = v.problem_id AND pin.problem_version = v.version));

-- name: ListInputsOnceShared :many
-- Those of the inputs that a version without supplements has, or had.
SELECT t.input_hash FROM tests t
WHERE t.problem_id = @problem_id AND t.input_hash = ANY (@input_hashes::bytea[])
  AND NOT EXISTS (SELECT FROM supplemented_versions v WHERE v.problem_id = t.problem_id AND v.version = t.from_version);
