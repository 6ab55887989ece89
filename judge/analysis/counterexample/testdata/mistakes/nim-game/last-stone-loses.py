class Solution:
    def canWinNim(self, n: int) -> bool:
        return (n - 1) % 4 != 0
