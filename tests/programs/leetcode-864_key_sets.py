from collections import deque


class Solution:
    def shortestPathAllKeys(self, grid: list[str]) -> int:
        cells = {(i, j): ch for i, row in enumerate(grid) for j, ch in enumerate(row) if ch != "#"}
        total = sum(ch.islower() for ch in cells.values())
        start = next(p for p, ch in cells.items() if ch == "@")
        q = deque([(start, frozenset(), 0)])
        seen = {(start, frozenset())}
        while q:
            (i, j), keys, steps = q.popleft()
            if len(keys) == total:
                return steps
            for p in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                ch = cells.get(p)
                if ch is None or (ch.isupper() and ch.lower() not in keys):
                    continue
                held = keys | {ch} if ch.islower() else keys
                if (p, held) not in seen:
                    seen.add((p, held))
                    q.append((p, held, steps + 1))
        return -1
