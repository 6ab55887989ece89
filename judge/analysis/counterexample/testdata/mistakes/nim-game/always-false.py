class Solution:
    def canWinNim(self, n: int) -> bool:
        return False
