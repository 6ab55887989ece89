-- name: PutBlobs :exec
-- Sorted, so that two writers of the same blobs cannot deadlock.
INSERT INTO blobs (hash, data)
SELECT sha256(data), data FROM unnest(@items::bytea[]) AS data ORDER BY 1
ON CONFLICT DO NOTHING;

-- name: putExpectedOutputs :exec
INSERT INTO expected_outputs (reference, input_hash, output_hash)
SELECT @reference, unnest(@input_hashes::bytea[]), unnest(@output_hashes::bytea[]) ORDER BY 2
ON CONFLICT DO NOTHING;

-- name: GetExpectedOutputs :many
SELECT e.input_hash, b.data FROM expected_outputs e JOIN blobs b ON b.hash = e.output_hash
WHERE e.reference = @reference AND e.input_hash = ANY (@input_hashes::bytea[]);
