problem_format_version: 2025-09
name: Double
uuid: 0c1f6f0e-5d0b-4c53-9a55-3f1f7c1b2a10
type: [scoring, interactive]
languages: [python3]
limits: {time_limit: 2}
