from itertools import pairwise


def widest_gap(posts: list[int]) -> int:
    """Return the largest distance between two neighbouring posts."""
    if not posts[1:]:
        raise ValueError("a gap needs two posts")
    return max(right - left for left, right in pairwise(sorted(posts)))
