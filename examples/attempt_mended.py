"""attempt.py, mended: a visited flag for each cell and each number of breaks."""

from collections import deque


def shortest(maze: list[str]) -> int:
    rows, cols = len(maze), len(maze[0])
    visited = [[[False] * cols for _ in range(rows)] for _ in range(2)]
    visited[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, breaks, cells = queue.popleft()
        if (row, col) == (rows - 1, cols - 1):
            return cells
        for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
            if 0 <= r < rows and 0 <= c < cols:
                used = breaks + (maze[r][c] == "1")
                if used <= 1 and not visited[used][r][c]:
                    visited[used][r][c] = True
                    queue.append((r, c, used, cells + 1))
    return -1


height, _ = map(int, input().split())
print(shortest([input() for _ in range(height)]))
