id: sql
name: SQL
extensions: [.sql]
main: [main.sql, query.sql]
run: [python3, "{main}"]
probe: |
  SELECT 'ok';
starter: |
  -- Write your answer here, in SQLite's dialect.
