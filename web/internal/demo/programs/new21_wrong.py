class Solution:
    def new21Game(self, n: int, k: int, maxPts: int) -> float:
        # Only the last draw matters.
        return min(1.0, (n - k + 1) / maxPts)
