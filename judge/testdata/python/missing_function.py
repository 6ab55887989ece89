class Solution:
    # canWinNim
    def can_win(self, n):
        return n % 4 != 0
# problem: nim-game
# verdict: compile_error
# shows: canWinNim is missing
