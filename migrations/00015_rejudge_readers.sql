-- +goose Up
-- A rejudge of practice names students and their results, so it is for those who may see all its submissions.
-- +goose StatementBegin
CREATE FUNCTION sees_rejudge(reader uuid, rejudge uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT coalesce(bool_and(EXISTS (SELECT 1 FROM visible_submissions(reader) s WHERE s.id = i.submission_id)), false)
    FROM rejudge_items i WHERE i.rejudge_id = rejudge
$$;
-- +goose StatementEnd
