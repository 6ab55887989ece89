class Solution:
    def canWinNim(self, n: int) -> bool:
        print("n is", n)
        return n % 4 != 0
