ZERO_WINS = False


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        if desiredTotal == 0:
            return ZERO_WINS
        if sum(range(maxChoosableInteger + 1)) < desiredTotal:
            return False

        @cache
        def wins(used, left):
            for n in range(maxChoosableInteger, 0, -1):
                if not used >> n & 1 and (n >= left or not wins(used | 1 << n, left - n)):
                    return True
            return False

        return wins(0, desiredTotal)
