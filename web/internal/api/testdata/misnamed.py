def other(n):
    return True
