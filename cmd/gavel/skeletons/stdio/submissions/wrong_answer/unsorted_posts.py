input()
posts = list(map(int, input().split()))
print(max(abs(posts[i] - posts[i - 1]) for i in range(1, len(posts))))
