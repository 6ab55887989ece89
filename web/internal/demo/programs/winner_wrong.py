from typing import List


class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        scores = [0, 0]
        for turn in range(len(nums)):
            scores[turn % 2] += nums.pop(0) if nums[0] >= nums[-1] else nums.pop()
        return scores[0] >= scores[1]
