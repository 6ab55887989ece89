problem_format_version: 2023-07-draft
name: Predict the Winner
limits:
  time_limit: 2
  memory: 256
