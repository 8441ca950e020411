import heapq

n, m = map(int, input().split())
near: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, length = map(int, input().split())
    near[a].append((b, length))
    near[b].append((a, length))
best, heap = {1: 0}, [(0, 1)]
while heap:
    distance, vertex = heapq.heappop(heap)
    for other, length in near[vertex]:
        if other not in best or distance + length < best[other]:
            best[other] = distance + length
            heapq.heappush(heap, (best[other], other))
print(best[n])
