from typing import List


class Solution:
    def longestClimb(self, heights: List[int]) -> int:
        return 1 + sum(after > before for before, after in zip(heights, heights[1:]))
