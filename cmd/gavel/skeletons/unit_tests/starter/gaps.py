def widest_gap(posts: list[int]) -> int:
    """Return the largest distance between two neighbouring posts."""
    raise NotImplementedError
