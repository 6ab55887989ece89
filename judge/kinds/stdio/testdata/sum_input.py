import sys

count, numbers = int(input()), [int(word) for word in input().split()]
assert count == len(numbers) >= 1 and min(numbers) >= 0, "the count is wrong"
sys.exit(42)
