def canWinNim(n):
    return n % 4 != 0


if __name__ == "__main__":
    print(canWinNim(int(input())))
# problem: nim-game
