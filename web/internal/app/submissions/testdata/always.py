class Solution:
    def canWinNim(self, n: int) -> bool:
        return True
