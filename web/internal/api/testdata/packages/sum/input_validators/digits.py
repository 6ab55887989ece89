import sys

sys.exit(42 if all(word.isdigit() for word in sys.stdin.read().split()) else 43)
