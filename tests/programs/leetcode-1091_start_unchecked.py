# ruff: noqa: F821
class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        q = collections.deque([(0, 0, 1)])
        while q:
            r, c, length = q.popleft()
            if r == c == n - 1:
                return length
            for y, x in product(range(r - 1, r + 2), range(c - 1, c + 2)):
                if 0 <= y < n and 0 <= x < n and not grid[y][x]:
                    grid[y][x] = 1
                    q.append((y, x, length + 1))
        return -1
