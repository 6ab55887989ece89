class Solution:
    def canWinNim(self, n: int) -> bool:
        # Whatever one player takes, the other can bring the round to four stones.
        return n % 4 > 0
