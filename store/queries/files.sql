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
