from typing import List


class Solution:
    def longestClimb(self, heights: List[int]) -> int:
        length = 1
        while heights[length] > heights[length - 1]:
            length += 1
        return length
