import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
dist = [[-1] * m for _ in range(n)]
q = deque()
for i in range(n):
    if 2 in graph[i]:
        j = graph[i].index(2)
        dist[i][j] = 0
        q.append((i, j))
while q:
    x, y = q.popleft()
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < n and 0 <= ny < m and dist[nx][ny] == -1:
            if graph[nx][ny] == 0:
                dist[nx][ny] = 0
            else:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
for row in dist:
    print(" ".join(map(str, row)))
