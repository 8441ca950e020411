"""A search as contestants write it: at top level, on nested lists. A change needs new standard times."""

from __future__ import annotations

from collections import deque

n = int(input())
cost = [[int((r * 7 + c * 3) % 11 == 5) for c in range(n)] for r in range(n)]
distance = [[[0] * 2 for _ in range(n)] for _ in range(n)]
distance[0][0][0] = 1
queue: deque[tuple[int, int, int]] = deque([(0, 0, 0)])
while queue:
    r, c, spent = queue.popleft()
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < n:
            total = spent + cost[nr][nc]
            if total < 2 and not distance[nr][nc][total]:
                distance[nr][nc][total] = distance[r][c][spent] + 1
                queue.append((nr, nc, total))
print(distance[n - 1][n - 1][0])
