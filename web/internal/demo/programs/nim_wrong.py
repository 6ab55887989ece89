class Solution:
    def canWinNim(self, n: int) -> bool:
        # Leave the other player the last stone.
        return n % 4 != 1
