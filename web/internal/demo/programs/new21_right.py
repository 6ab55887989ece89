class Solution:
    def new21Game(self, n: int, k: int, maxPts: int) -> float:
        # chance[points] is that of ending within n from there.
        chance = [float(points <= n) for points in range(k + maxPts)]
        window = sum(chance[k:])
        for points in reversed(range(k)):
            chance[points] = window / maxPts
            window += chance[points] - chance[points + maxPts]
        return chance[0]
