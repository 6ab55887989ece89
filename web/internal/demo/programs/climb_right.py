from typing import List


class Solution:
    def longestClimb(self, heights: List[int]) -> int:
        best = length = 1
        for before, after in zip(heights, heights[1:]):
            length = length + 1 if after > before else 1
            best = max(best, length)
        return best
