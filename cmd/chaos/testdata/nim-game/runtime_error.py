def canWinNim(n: int) -> bool:
    return n // 0 > 1
