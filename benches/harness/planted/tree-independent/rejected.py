"""Takes all the even depths or all the odd ones."""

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
print(max(sum(taken[vertex] for vertex, _, depth in order if depth % 2 == side) for side in (0, 1)))
