from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    q = deque([(0, 0, 1)])
    maps[0][0] = 0
    while q:
        x, y, d = q.popleft()
        if x == m - 1 and y == n - 1:
            return d
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if nx < 0 or ny < 0 or nx >= n or ny >= m:
                continue
            if maps[nx][ny] == 1:
                maps[nx][ny] = 0
                q.append((nx, ny, d + 1))
    return -1
