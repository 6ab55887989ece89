"""Prints one input. The size is 0 for one to solve by hand, 1 for medium and 2 for the largest."""

import random
import sys

seed, size = map(int, sys.argv[1:])
random.seed(seed)
count, farthest = [(random.randint(2, 5), 20), (50, 1000), (1000, 10**6)][size]
print(count)
print(*(random.randint(0, farthest) for _ in range(count)))
