class Solution(object):
    def PredictTheWinner(self, nums):
        lead = nums[:]
        for left in reversed(range(len(nums))):
            for right in range(left + 1, len(nums)):
                lead[right] = max(nums[left] - lead[right], nums[right] - lead[right - 1])
        return lead[-1] >= 0
# problem: predict-the-winner
