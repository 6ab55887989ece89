class Solution:
    def new21Game(self, n: int, k: int, maxPts: int) -> float:
        if k == 0:
            return 1
        chance, window = [1.0] + [0.0] * n, 1.0
        for score in range(1, n + 1):
            chance[score] = window / maxPts
            if score < k:
                window += chance[score]
            if 0 <= score - maxPts < k:
                window -= chance[score - maxPts]
        return sum(chance[k:])
# problem: new-21-game
