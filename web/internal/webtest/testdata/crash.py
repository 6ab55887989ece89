class Solution:
    def predictTheWinner(self, nums):
        raise ValueError
