class Solution:
    def collect(self, moves, grid):
        row = column = 0
        seen = [(0, 0)]
        for move in moves:
            if move == "D" and row + 1 < len(grid):
                row += 1
            if move == "U" and row > 0:
                row -= 1
            if move == "R" and column + 1 < len(grid[0]):
                column += 1
            if move == "L" and column > 0:
                column -= 1
            seen.append((row, column))
        return sum(grid[r][c] for r, c in seen)
