import sys
from collections import deque

input = sys.stdin.readline
m, n, h = map(int, input().split())
rows = n * h
box = [list(map(int, input().split())) for _ in range(rows)]
q = deque((i, j) for i in range(rows) for j in range(m) if box[i][j] == 1)
day = 0
while q:
    x, y = q.popleft()
    day = box[x][y]
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1), (x + n, y), (x - n, y)):
        if 0 <= nx < rows and 0 <= ny < m and box[nx][ny] == 0:
            box[nx][ny] = day + 1
            q.append((nx, ny))
print(-1 if any(0 in row for row in box) else day - 1)
