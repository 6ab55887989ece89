def widestGap(posts: "list[int]") -> int:
    return max(abs(posts[i] - posts[i - 1]) for i in range(1, len(posts)))
