class Solution:
    def predictTheWinner(self, nums):
        lead = list(nums)
        for gap in range(1, len(nums)):
            lead = [max(nums[i] - lead[i + 1], nums[i + gap] - lead[i]) for i in range(len(nums) - gap)]
        return lead[0] >= 0
