from collections import deque

w, h = map(int, input().split())
board = [input() for _ in range(h)]
(sx, sy), (ex, ey) = [(i, j) for i in range(h) for j in range(w) if board[i][j] == "C"]
count = [[-1] * w for _ in range(h)]
count[sx][sy] = 0
q = deque([(sx, sy)])
while q:
    x, y = q.popleft()
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nx, ny = x + dx, y + dy
        while 0 <= nx < h and 0 <= ny < w and board[nx][ny] != "*" and count[nx][ny] == -1:
            count[nx][ny] = count[x][y] + 1
            q.append((nx, ny))
            nx += dx
            ny += dy
print(count[ex][ey] - 1)
