n, m = map(int, input().split())
edges = sorted((tuple(map(int, input().split())) for _ in range(m)), key=lambda edge: edge[2])
leader = list(range(n + 1))


def find(vertex: int) -> int:
    while leader[vertex] != vertex:
        leader[vertex] = leader[leader[vertex]]
        vertex = leader[vertex]
    return vertex


total = 0
for a, b, length in edges:
    if find(a) != find(b):
        leader[find(a)] = find(b)
        total += length
print(total)
