-- name: ListEvents :many
SELECT * FROM events WHERE submission_id = @submission_id AND judging_id = @judging_id AND id > @after ORDER BY id;
