import random
import sys

random.seed(sys.argv[1])
print(5)
print(*(random.randrange(20) for _ in range(5)))
