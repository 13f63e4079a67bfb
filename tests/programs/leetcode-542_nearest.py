from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        m, n = len(mat), len(mat[0])

        def bfs(i, j):
            q = deque([(i, j, 0)])
            seen = {(i, j)}
            while q:
                r, c, d = q.popleft()
                if mat[r][c] == 0:
                    return d
                for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                    nr, nc = r + dr, c + dc
                    if 0 <= nr < m and 0 <= nc < n and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        q.append((nr, nc, d + 1))

        return [[bfs(i, j) for j in range(n)] for i in range(m)]
