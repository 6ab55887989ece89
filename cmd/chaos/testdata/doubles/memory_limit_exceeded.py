blocks = [b"x" * 1_000_000 for _ in range(200)]
