from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
seen = {(0, 0, 0)}
queue = deque([(0, 0, 0, 1)])
while queue:
    row, col, broken, cells = queue.popleft()
    if (row, col) == (n - 1, m - 1):
        print(cells)
        break
    for r, c in ((row + 1, col), (row, col - 1), (row - 1, col), (row, col + 1)):
        if 0 <= r < n and 0 <= c < m:
            if grid[r][c] == "1":
                if broken:
                    continue
                broken = 1
            if (r, c, broken) not in seen:
                seen.add((r, c, broken))
                queue.append((r, c, broken, cells + 1))
else:
    print(-1)
