"""Searches only once."""

n = int(input())
near: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    near[a].append(b)
    near[b].append(a)


def farthest(start: int) -> tuple[int, int]:
    queue = [(0, start, 0)]
    for depth, vertex, parent in queue:
        queue += [(depth + 1, child, vertex) for child in near[vertex] if child != parent]
    return queue[-1][:2]


print(farthest(1)[0])
