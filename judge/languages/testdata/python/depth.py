def depth(n: int) -> int:
    return depth(n - 1) + 1 if n else 0
