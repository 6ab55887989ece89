from functools import cache


class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        @cache
        def lead(left: int, right: int) -> int:
            """How far the player to move gets ahead."""
            if left == right:
                return nums[left]
            return max(nums[left] - lead(left + 1, right),
                       nums[right] - lead(left, right - 1))

        return lead(0, len(nums) - 1) >= 0  # a tie is a win
