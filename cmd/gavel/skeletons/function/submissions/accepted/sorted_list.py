def widestGap(posts: "list[int]") -> int:
    posts = sorted(posts)
    return max(posts[i] - posts[i - 1] for i in range(1, len(posts)))
