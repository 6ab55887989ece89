input()
posts = sorted(map(int, input().split()))
print(max(posts[i] - posts[i - 1] for i in range(1, len(posts))))
