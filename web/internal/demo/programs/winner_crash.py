from typing import List


class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        first = second = 0
        while nums:
            first += nums.pop()
            second += nums.pop()
        return first >= second
