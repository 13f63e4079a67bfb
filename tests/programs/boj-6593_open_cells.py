import sys

words = iter(sys.stdin.read().split())
while True:
    floors, rows, cols = int(next(words)), int(next(words)), int(next(words))
    if floors == 0:
        break
    free = set()
    for z in range(floors):
        for y in range(rows):
            for x, ch in enumerate(next(words)):
                p = z * 1024 + y * 32 + x
                if ch == "S":
                    front = {p}
                elif ch != "#":
                    free.add(p)
                    if ch == "E":
                        goal = p
    minutes = 0
    while front and goal not in front:
        front = {p + d for p in front for d in (1, -1, 32, -32, 1024, -1024)} & free
        free -= front
        minutes += 1
    print(f"Escaped in {minutes} minute(s)." if front else "Trapped!")
