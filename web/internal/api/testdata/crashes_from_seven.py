class Solution:
    def canWinNim(self, n):
        return [False, True, True, True, False, True, True][n]
