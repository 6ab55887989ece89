-- name: startFile :exec
-- It also clears away what a crash left unfinished.
WITH swept AS (DELETE FROM files WHERE hash IS NULL AND created_at < now() - interval '1 day')
INSERT INTO files (id) VALUES ($1);

-- name: addFileChunk :exec
INSERT INTO file_chunks (file_id, position, data) VALUES ($1, $2, $3);

-- name: finishFile :exec
UPDATE files SET hash = $2, size = $3 WHERE id = $1;

-- name: abandonFile :exec
DELETE FROM files WHERE id = $1 AND hash IS NULL;

-- name: GetFile :one
SELECT id, size FROM files WHERE hash = $1;

-- name: getFileChunk :one
SELECT data FROM file_chunks WHERE file_id = $1 AND position = $2;

-- name: unmarkFile :exec
DELETE FROM unused_files u USING files f WHERE f.id = u.file_id AND f.hash = $1;

-- name: listFiles :many
SELECT id, encode(hash, 'hex')::text AS hash FROM files WHERE hash IS NOT NULL;

-- name: markUnusedFiles :exec
-- The reference's answers that lie in these files are forgotten. Somebody may just have read one, so that file's time starts again.
WITH used AS (
    DELETE FROM unused_files u WHERE u.file_id <> ALL (@ids::uuid[])
), answers AS (
    SELECT b.hash AS output_hash, f.id AS file_id
    FROM blobs b JOIN files f ON encode(f.hash, 'hex') = substring(encode(substring(b.data FOR 100), 'escape') FROM '^\{"sha256":"([0-9a-f]{64})"')
    WHERE f.id = ANY (@ids::uuid[]) AND b.hash IN (SELECT e.output_hash FROM expected_outputs e)
), forgotten AS (
    DELETE FROM expected_outputs WHERE expected_outputs.output_hash IN (SELECT answers.output_hash FROM answers)
)
INSERT INTO unused_files AS marked (file_id)
SELECT f.id FROM files f WHERE f.id = ANY (@ids::uuid[]) ORDER BY 1 FOR KEY SHARE SKIP LOCKED
ON CONFLICT (file_id) DO UPDATE SET since = now() WHERE marked.file_id IN (SELECT answers.file_id FROM answers);

-- name: deleteUnusedFile :execrows
-- A task names the files that it makes only when it ends.
WITH due AS (
    SELECT u.file_id FROM unused_files u
    WHERE u.file_id = @id AND u.since < now() - make_interval(secs => @grace_seconds::float8)
      AND NOT EXISTS (SELECT FROM work w JOIN tasks t ON t.id = w.id WHERE t.status = 'running' AND t.created_at < u.since)
    FOR UPDATE SKIP LOCKED
)
DELETE FROM files USING due WHERE files.id = due.file_id;
