class Solution:
    def new21Game(self, n: int, k: int, maxPts: int) -> float:
        return min(1.0, (n - k) / (maxPts - k))
