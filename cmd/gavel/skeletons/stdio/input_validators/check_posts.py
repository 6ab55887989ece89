"""Exits with 42 if the input is valid."""

import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"\d+\n\d+( \d+)*\n", text), "expected two lines of numbers"
count, *posts = map(int, text.split())
assert 2 <= count <= 1000 and count == len(posts), "wrong number of posts"
assert max(posts) <= 10**6, "a position is too large"
sys.exit(42)
