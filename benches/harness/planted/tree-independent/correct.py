n = int(input())
taken = [0, *map(int, input().split())]
near: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    a, b = map(int, input().split())
    near[a].append(b)
    near[b].append(a)
order = [(1, 0, 0)]
for vertex, parent, depth in order:
    order += [(child, vertex, depth + 1) for child in near[vertex] if child != parent]
skipped = [0] * (n + 1)
for vertex, parent, _ in reversed(order):
    taken[parent] += skipped[vertex]
    skipped[parent] += max(taken[vertex], skipped[vertex])
print(skipped[0])
