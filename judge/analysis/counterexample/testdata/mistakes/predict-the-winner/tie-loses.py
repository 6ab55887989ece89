class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        lead = nums[:]
        for i in range(len(nums) - 2, -1, -1):
            for j in range(i + 1, len(nums)):
                lead[j] = max(nums[i] - lead[j], nums[j] - lead[j - 1])
        return lead[-1] > 0
