input()
print(sum(n for n in map(int, input().split()) if n < 7))
