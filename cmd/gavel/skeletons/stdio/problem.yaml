problem_format_version: 2023-07-draft
name: Widest Gap
type: pass-fail
limits:
  time_limit: 2 # seconds; leave it out to derive it from the accepted solutions
  memory: 256 # MiB
