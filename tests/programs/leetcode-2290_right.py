# ruff: noqa: F821
class Solution:
    def minimumObstacles(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        print("size", rows, cols)
        least = defaultdict(lambda: inf)
        heap = [(0, 0, 0)]
        while True:
            walls, r, c = heapq.heappop(heap)
            if (r, c) == (rows - 1, cols - 1):
                return walls
            for dr, dc in pairwise((0, 1, 0, -1, 0)):
                y, x = r + dr, c + dc
                if 0 <= y < rows and 0 <= x < cols and walls + grid[y][x] < least[y, x]:
                    least[y, x] = walls + grid[y][x]
                    heappush(heap, (least[y, x], y, x))
