rows, cols = map(int, input().split())
sx, sy = map(int, input().split())
gx, gy = map(int, input().split())
board = [input() for _ in range(rows)]
steps = {(sy - 1, sx - 1): 0}
order = list(steps)
for y, x in order:
    for near in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
        if board[near[0]][near[1]] == "." and near not in steps:
            steps[near] = steps[y, x] + 1
            order.append(near)
print(steps.get((gy - 1, gx - 1), -1))
