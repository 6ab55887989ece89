class Solution:
    def canWinNim(self, n):
        return n % 4 !== 0
# problem: nim-game
# verdict: compile_error
# shows: "solution.py", line 3
# hides: driver
