MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def solve(size, start, goal):
    front, other = {start}, {goal}
    seen, other_seen = {start}, {goal}
    steps = 0
    while not front & other:
        nxt = set()
        for x, y in front:
            for dx, dy in MOVES:
                nx, ny = x + dx, y + dy
                if 0 <= nx < size and 0 <= ny < size:
                    nxt.add((nx, ny))
        nxt = nxt - seen
        seen |= nxt
        front, other = other, nxt
        seen, other_seen = other_seen, seen
        steps += 1
    return steps


for _ in range(int(input())):
    size = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(solve(size, start, goal))
