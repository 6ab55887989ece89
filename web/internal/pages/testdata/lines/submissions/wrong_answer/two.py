import sys

for line in list(sys.stdin)[:2]:
    print(sum(map(int, line.split())))
