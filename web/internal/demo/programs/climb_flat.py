from typing import List


class Solution:
    def longestClimb(self, heights: List[int]) -> int:
        starts = [i for i in range(len(heights)) if i == 0 or heights[i] < heights[i - 1]]
        return max(end - start for start, end in zip(starts, starts[1:] + [len(heights)]))
