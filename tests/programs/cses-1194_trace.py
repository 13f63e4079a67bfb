from collections import deque

n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
DIRS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
q = deque((i, j) for i in range(n) for j in range(m) if grid[i][j] == "M")
q.extend((i, row.index("A")) for i, row in enumerate(grid) if "A" in row)


def trace(x, y):
    if grid[x][y] == "A":
        return ""
    dx, dy = DIRS[grid[x][y]]
    return trace(x - dx, y - dy) + grid[x][y]


def main():
    while q:
        x, y = q.popleft()
        monster = grid[x][y] == "M"
        if not monster and (x in (0, n - 1) or y in (0, m - 1)):
            path = trace(x, y)
            print("YES", len(path), path, sep="\n")
            return
        for name, (dx, dy) in DIRS.items():
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < m and grid[nx][ny] == ".":
                grid[nx][ny] = "M" if monster else name
                q.append((nx, ny))
    print("NO")


main()
