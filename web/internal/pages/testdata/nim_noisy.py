import sys


class Solution:
    def canWinNim(self, n: int) -> bool:
        sys.stdout.buffer.write(b"<b>\x00\xfe pile %d\n" % n)
        return n % 4 != 0 and n < 1000
