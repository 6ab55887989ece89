problem_format_version: 2023-07-draft
name: Widest Gap
limits:
  time_limit: 2 # seconds
  memory: 256 # MiB
