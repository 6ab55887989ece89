-- name: ListTests :many
SELECT t.id, t.name, t.visible, t.group_name, t.points, i.data AS input, e.data AS expected
FROM tests t
JOIN blobs i ON i.hash = t.input_hash
JOIN blobs e ON e.hash = t.expected_hash
WHERE t.problem_id = @problem_id AND t.id > @after
  AND t.from_version <= @version::integer AND (t.until_version IS NULL OR t.until_version > @version::integer)
  AND (t.visible OR @with_hidden::boolean)
ORDER BY t.id LIMIT @row_limit::integer;

-- name: FindTests :many
-- A test counts toward the group it names, or else the last. Data is joined once the page is cut.
WITH page AS (
    SELECT id, name, visible, group_name, points, input_hash, expected_hash FROM tests
    WHERE problem_id = @problem_id
      AND from_version <= @version::integer AND (until_version IS NULL OR until_version > @version::integer)
      AND CASE WHEN visible THEN @with_visible::boolean ELSE @with_hidden::boolean END
      AND (@in_group::text = '' OR @in_group::text =
           CASE WHEN group_name = ANY (@group_names::text[]) THEN group_name ELSE @last_group::text END)
      AND CASE WHEN @newest_first::boolean THEN id < @after::uuid ELSE id > @after::uuid END
    ORDER BY CASE WHEN @newest_first::boolean THEN id END DESC, id LIMIT @row_limit::integer
)
SELECT t.id, t.name, t.visible, t.group_name, t.points, i.data AS input, e.data AS expected
FROM page t
JOIN blobs i ON i.hash = t.input_hash
JOIN blobs e ON e.hash = t.expected_hash
ORDER BY CASE WHEN @newest_first::boolean THEN t.id END DESC, t.id;

-- name: CountTestsByGroup :many
SELECT group_name, count(*)::integer AS total
FROM tests
WHERE problem_id = @problem_id
  AND from_version <= @version::integer AND (until_version IS NULL OR until_version > @version::integer)
GROUP BY group_name;

-- name: ListTestsInGroups :many
SELECT t.id, t.name, t.visible, t.group_name, t.points, i.data AS input, e.data AS expected
FROM tests t
JOIN blobs i ON i.hash = t.input_hash
JOIN blobs e ON e.hash = t.expected_hash
WHERE t.problem_id = @problem_id AND t.group_name = ANY (@group_names::text[])
  AND t.from_version <= @version::integer AND (t.until_version IS NULL OR t.until_version > @version::integer);

-- name: CountTests :one
SELECT count(*)::integer AS total, (count(*) FILTER (WHERE visible))::integer AS visible
FROM tests
WHERE problem_id = @problem_id
  AND from_version <= @version::integer AND (until_version IS NULL OR until_version > @version::integer);

-- name: GetTest :one
SELECT t.id, t.name, t.visible, t.group_name, t.points, i.data AS input, e.data AS expected
FROM tests t
JOIN blobs i ON i.hash = t.input_hash
JOIN blobs e ON e.hash = t.expected_hash
WHERE t.problem_id = @problem_id AND t.id = @id
  AND t.from_version <= @version::integer AND (t.until_version IS NULL OR t.until_version > @version::integer);

-- name: FindTestsByInput :many
-- Rows of every version: a closed one shows that the input was once a test.
SELECT id, name, input_hash, visible, group_name, from_version, until_version
FROM tests WHERE problem_id = @problem_id AND input_hash = ANY (@input_hashes::bytea[]);

-- name: ListLastTestsByInput :many
-- For each of these inputs that was ever a test, that test as it last was.
SELECT DISTINCT ON (t.input_hash) t.id, t.name, t.visible, t.group_name, t.points, i.data AS input, e.data AS expected
FROM tests t
JOIN blobs i ON i.hash = t.input_hash
JOIN blobs e ON e.hash = t.expected_hash
WHERE t.problem_id = @problem_id AND t.input_hash = ANY (@input_hashes::bytea[])
ORDER BY t.input_hash, t.from_version DESC;

-- name: OpenTests :exec
INSERT INTO tests (problem_id, from_version, id, input_hash, expected_hash, visible, group_name, name, points)
SELECT @problem_id, @version::integer, unnest(@ids::uuid[]), unnest(@input_hashes::bytea[]),
       unnest(@expected_hashes::bytea[]), unnest(@visible::boolean[]), unnest(@group_names::text[]), unnest(@names::text[]),
       unnest(@points::float8[]);

-- name: CloseTests :exec
UPDATE tests SET until_version = @version::integer
WHERE problem_id = @problem_id AND id = ANY (@ids::uuid[]) AND until_version IS NULL;
