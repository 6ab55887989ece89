class Solution:
    def half(self, n):
        n / 2
# problem: half
# verdict: wrong_answer
# shows: must return float
