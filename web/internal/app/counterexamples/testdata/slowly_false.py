import time


class Solution:
    def canWinNim(self, n):
        time.sleep(0.04)
        return False
