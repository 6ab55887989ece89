class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        if desiredTotal == 0 or maxChoosableInteger * (maxChoosableInteger + 1) // 2 < desiredTotal:
            return False

        @cache
        def wins(used, left):
            for number in range(1, maxChoosableInteger + 1):
                if not used >> number & 1 and (number >= left or not wins(used | 1 << number, left - number)):
                    return True
            return False

        return wins(0, desiredTotal)
# problem: can-i-win
