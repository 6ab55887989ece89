problem_format_version: 2025-09
name: Line sums
uuid: 5b0c6e0e-8f0d-4c57-9d53-0c1f6f3b7a11
type: scoring
source: Gavel's tests
license: public domain
limits:
  time_limit: 2
