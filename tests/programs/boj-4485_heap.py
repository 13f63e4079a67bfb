import heapq
import sys

input = sys.stdin.readline


def dijkstra(n, cave):
    heap = [(cave[0][0], 0, 0)]
    cave[0][0] = -1
    while heap:
        cost, x, y = heapq.heappop(heap)
        if x == y == n - 1:
            return cost
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < n and cave[nx][ny] >= 0:
                heapq.heappush(heap, (cost + cave[nx][ny], nx, ny))
                cave[nx][ny] = -1


case = 0
while n := int(input()):
    case += 1
    cave = [list(map(int, input().split())) for _ in range(n)]
    print(f"Problem {case}: {dijkstra(n, cave)}")
