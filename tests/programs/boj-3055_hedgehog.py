from collections import deque

r, c = map(int, input().split())
forest = [input() for _ in range(r)]
INF = 10**9


def find(ch):
    return [(i, j) for i in range(r) for j in range(c) if forest[i][j] == ch]


def bfs(starts, limit):
    dist = [[INF] * c for _ in range(r)]
    for x, y in starts:
        dist[x][y] = 0
    q = deque(starts)
    while q:
        x, y = q.popleft()
        t = dist[x][y] + 1
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if not (0 <= nx < r and 0 <= ny < c) or forest[nx][ny] == "X":
                continue
            if dist[nx][ny] == INF and t < limit[nx][ny]:
                dist[nx][ny] = t
                q.append((nx, ny))
    return dist


water = bfs(find("*"), [[INF] * c for _ in range(r)])
x, y = find("D")[0]
ans = bfs(find("S"), water)[x][y]
print("KAKTUS" if ans == INF else ans)
