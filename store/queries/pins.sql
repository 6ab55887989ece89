-- name: MovePin :exec
WITH noted AS (
    UPDATE rejudges r SET previous_pin = a.problem_version FROM assignment_problems a
    WHERE r.id = @rejudge_id AND a.assignment_id = r.assignment_id AND a.problem_id = r.problem_id
    RETURNING r.assignment_id, r.problem_id, r.problem_version
)
UPDATE assignment_problems pin SET problem_version = noted.problem_version
FROM noted WHERE pin.assignment_id = noted.assignment_id AND pin.problem_id = noted.problem_id;

-- name: RestorePin :exec
-- A pin that a later rejudge has moved stays, and undoing that one then skips this one's version.
WITH undone AS (
    SELECT r.id, r.assignment_id, r.problem_id, r.problem_version, r.previous_pin FROM rejudges r
    WHERE r.id = @rejudge_id AND r.previous_pin IS NOT NULL
), bypassed AS (
    UPDATE rejudges later SET previous_pin = undone.previous_pin FROM undone
    WHERE later.assignment_id = undone.assignment_id AND later.problem_id = undone.problem_id
      AND later.id > undone.id AND later.previous_pin = undone.problem_version
)
UPDATE assignment_problems pin SET problem_version = undone.previous_pin
FROM undone WHERE pin.assignment_id = undone.assignment_id AND pin.problem_id = undone.problem_id AND pin.problem_version = undone.problem_version;

-- name: CountMissedByRejudge :one
-- The submissions that a rejudge of an assignment does not hold, and that are off the pin, or will be once it is applied.
SELECT count(*)::integer FROM rejudges r
JOIN assignment_problems pin ON pin.assignment_id = r.assignment_id AND pin.problem_id = r.problem_id
JOIN submissions s ON s.assignment_id = r.assignment_id AND s.problem_id = r.problem_id
JOIN judgings j ON j.submission_id = s.id AND j.is_current
WHERE r.id = $1 AND r.state <> 'discarded' AND r.submission_id IS NULL
  AND j.problem_version <> CASE r.state WHEN 'open' THEN r.problem_version ELSE pin.problem_version END
  AND NOT EXISTS (SELECT 1 FROM rejudge_items i WHERE i.rejudge_id = r.id AND i.submission_id = s.id);

-- name: ListAssignmentRejudges :many
SELECT sqlc.embed(r), p.slug, u.username
FROM rejudges r JOIN problems p ON p.id = r.problem_id JOIN users u ON u.id = r.author_id
WHERE r.assignment_id = @assignment_id::uuid AND r.problem_id = @problem_id AND r.id < @before ORDER BY r.id DESC LIMIT @row_limit::integer;
