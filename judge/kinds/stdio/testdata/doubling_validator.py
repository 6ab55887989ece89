"""Says the input's number, and wants it back doubled."""
import sys

number = int(open(sys.argv[1]).read())
print(number, flush=True)
sys.exit(42 if sys.stdin.readline().strip() == str(2 * number) else 43)
