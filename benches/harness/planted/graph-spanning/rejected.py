"""Skips an edge whose ends have both been touched."""

n, m = map(int, input().split())
edges = sorted((tuple(map(int, input().split())) for _ in range(m)), key=lambda edge: edge[2])
touched: set[int] = set()
total = 0
for a, b, length in edges:
    if a != b and not touched >= {a, b}:
        touched |= {a, b}
        total += length
print(total)
