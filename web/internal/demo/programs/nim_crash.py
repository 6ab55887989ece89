class Solution:
    def canWinNim(self, n: int) -> bool:
        wins = [False, True, True, True]
        return wins[n]
