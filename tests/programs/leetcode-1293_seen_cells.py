# ruff: noqa: F821
class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        level, seen, steps = [(0, 0, k)], {(0, 0)}, 0
        while level:
            following = []
            for r, c, left in level:
                if (r, c) == (rows - 1, cols - 1):
                    return steps
                for y, x in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):
                    if 0 <= y < rows and 0 <= x < cols and (y, x) not in seen and left >= grid[y][x]:
                        seen.add((y, x))
                        following.append((y, x, left - grid[y][x]))
            level, steps = following, steps + 1
        return -1
