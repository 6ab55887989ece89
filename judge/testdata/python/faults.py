def fail():
    print("before")
    return [][3]


calls = 0


@cache
def depth(n):
    return n and 1 + depth(n - 1)


class Solution:
    def misbehave(self, mode: int) -> float:
        global calls
        if mode == 0:
            calls += 1
            return calls
        if mode == 1:
            print("false", end="")
            sys.stdout.buffer.write(b"\x00\xfe")
        if mode == 2:
            print("leaving")
            exit(0)
        if mode == 3:
            fail()
        if mode == 4:
            return depth(10_000) / 10_000
        if mode == 5:
            depth(-1)
        if mode == 6:
            for _ in range(200_000):
                print("x" * 1000)
        if mode == 7:
            return len(b"x" * 600_000_000) and 1
        if mode == 8:
            import time

            end = time.time() + 60
            while time.time() < end:
                pass
        return nan if mode == 9 else 1
