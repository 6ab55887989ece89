class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        return sum(nums[::2]) >= sum(nums[1::2])
