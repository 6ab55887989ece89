import time


class Solution:
    def canWinNim(self, n: int) -> bool:
        time.sleep(0.03)
        return n % 4 != 0
