class Solution:
    def canWinNim(self, n):
        return n % 4 != 1
