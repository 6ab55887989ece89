class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        scores, turn = [0, 0], 0
        while nums:
            scores[turn] += nums.pop(0) if nums[0] >= nums[-1] else nums.pop()
            turn = 1 - turn
        return scores[0] >= scores[1]
