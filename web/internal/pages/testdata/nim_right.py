class Solution:
    def canWinNim(self, n: int) -> bool:
        # Whoever faces a multiple of four loses.
        return n % 4 != 0
