from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]


def bfs(sx, sy):
    seen = {(sx, sy)}
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < m and board[nx][ny] == "0" and (nx, ny) not in seen:
                seen.add((nx, ny))
                q.append((nx, ny))
    return len(seen)


for i in range(n):
    print("".join(str(bfs(i, j) % 10) if board[i][j] == "1" else "0" for j in range(m)))
