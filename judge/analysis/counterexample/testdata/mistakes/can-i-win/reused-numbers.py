ZERO_WINS = False


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        if desiredTotal == 0:
            return ZERO_WINS
        if sum(range(maxChoosableInteger + 1)) < desiredTotal:
            return False

        @cache
        def wins(left):
            for n in range(maxChoosableInteger, 0, -1):
                if n >= left or not wins(left - n):
                    return True
            return False

        return wins(desiredTotal)
