from collections import deque


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        queue = deque([] if grid[0][0] else [(0, 0, 1)])
        seen = {(0, 0)}
        while queue:
            row, col, cells = queue.popleft()
            if row == col == n - 1:
                return cells
            for down, right in [(0, 1), (1, 0), (1, 1), (-1, 0), (0, -1), (1, -1), (-1, 1)]:
                r, c = row + down, col + right
                if 0 <= r < n and 0 <= c < n and not grid[r][c] and (r, c) not in seen:
                    seen.add((r, c))
                    queue.append((r, c, cells + 1))
        return -1
