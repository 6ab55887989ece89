from typing import List


class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        lead = [0] * (len(nums) + 1)
        for left in reversed(range(len(nums))):
            lead[left] = nums[left]
            for right in range(left + 1, len(nums)):
                lead[right] = max(nums[left] - lead[right], nums[right] - lead[right - 1])
        return lead[len(nums) - 1] >= 0
