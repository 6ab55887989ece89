-- name: BackdateSubmission :exec
-- Only for the sample course of gavel demo: the time received decides a grade.
UPDATE submissions SET created_at = @received_at WHERE id = @id;
