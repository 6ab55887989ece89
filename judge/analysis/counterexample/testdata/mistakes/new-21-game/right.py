class Solution:
    def new21Game(self, n: int, k: int, maxPts: int) -> float:
        if k == 0 or n >= k + maxPts - 1:
            return 1.0
        reach, window = [1.0] + [0.0] * n, 1.0
        for score in range(1, n + 1):
            reach[score] = window / maxPts
            if score < k:
                window += reach[score]
            if 0 <= score - maxPts < k:
                window -= reach[score - maxPts]
        return sum(reach[k:])
