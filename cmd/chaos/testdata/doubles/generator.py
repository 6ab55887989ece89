import sys

seed, size = int(sys.argv[1]), int(sys.argv[2])
print(*range(seed % 1000, seed % 1000 + 1 + 10 * size))
