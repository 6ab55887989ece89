class Solution:
    def half(self, n):
        return n / (n - 1)
# problem: half
# verdict: runtime_error
# shows: "solution.py", line 3, in half
# shows: ZeroDivisionError
# hides: driver
