import sys

from depth import depth

if __name__ == "__main__":
    n = int(open("/dev/stdin").read())
    if sys.argv[1] == "depth":
        print(depth(n))
    if sys.argv[1] == "crash":
        print(1 // n)
    if sys.argv[1] == "fill":
        block = b"x" * (n << 20)
    if sys.argv[1] == "exit":
        exit(n)
