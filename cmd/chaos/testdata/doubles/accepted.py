import sys

print(*(2 * int(word) for word in sys.stdin.read().split()), sep="\n")
