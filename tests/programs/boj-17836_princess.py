from collections import deque

n, m, t = map(int, input().split())
castle = [list(map(int, input().split())) for _ in range(n)]
INF = 10**9
dist = [[INF] * m for _ in range(n)]
dist[0][0] = 0
gram = INF
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    if castle[x][y] == 2:
        gram = dist[x][y] + n - 1 - x + m - 1 - y
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < n and 0 <= ny < m and castle[nx][ny] != 1 and dist[nx][ny] == INF:
            dist[nx][ny] = dist[x][y] + 1
            q.append((nx, ny))
ans = min(gram, dist[-1][-1])
print(ans if ans < t else "Fail")
