class Solution:
    def new21Game(self, n: int, k: int, maxPts: int) -> float:
        if k == 0 or n >= k + 20:
            return 1.0
        reach, window = [1.0] + [0.0] * n, 1.0
        for score in range(1, n + 1):
            reach[score] = window / 21
            if score < k:
                window += reach[score]
            if 0 <= score - 21 < k:
                window -= reach[score - 21]
        return sum(reach[k:])
