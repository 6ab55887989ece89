def new21Game(n: int, k: int, maxPts: int) -> float:
    chance = [1.0] + [0.0] * n
    for score in range(k):
        for reached in range(score + 1, min(n, score + maxPts) + 1):
            chance[reached] += chance[score] / maxPts
    return sum(chance[k:])
