import sys
from collections import deque

input = sys.stdin.readline
r, c = map(int, input().split())
maze = [input().rstrip() for _ in range(r)]
fire = [[-1] * c for _ in range(r)]
dist = [[-1] * c for _ in range(r)]
fq, jq = deque(), deque()
for i in range(r):
    for j in range(c):
        if maze[i][j] == "F":
            fire[i][j] = 0
            fq.append((i, j))
        elif maze[i][j] == "J":
            dist[i][j] = 0
            jq.append((i, j))


def bfs():
    while fq:
        x, y = fq.popleft()
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < r and 0 <= ny < c and maze[nx][ny] != "#" and fire[nx][ny] < 0:
                fire[nx][ny] = fire[x][y] + 1
                fq.append((nx, ny))
    while jq:
        x, y = jq.popleft()
        t = dist[x][y] + 1
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if not (0 <= nx < r and 0 <= ny < c):
                return t
            if maze[nx][ny] != "#" and dist[nx][ny] < 0 and t < fire[nx][ny]:
                dist[nx][ny] = t
                jq.append((nx, ny))
    return "IMPOSSIBLE"


print(bfs())
