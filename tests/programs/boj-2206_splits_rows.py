from collections import deque

n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
cells = [[[0, 0] for _ in range(m)] for _ in range(n)]
cells[0][0][0] = 1
queue = deque([(0, 0, 0)])
while queue:
    row, col, broken = queue.popleft()
    for r, c in ((row + 1, col), (row, col - 1), (row - 1, col), (row, col + 1)):
        if 0 <= r < n and 0 <= c < m:
            used = broken + grid[r][c]
            if used < 2 and not cells[r][c][used]:
                cells[r][c][used] = cells[row][col][broken] + 1
                queue.append((r, c, used))
print(min(filter(None, cells[-1][-1]), default=-1))
