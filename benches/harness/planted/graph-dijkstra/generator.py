import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 1000)
m = random.randint(n - 1, min(3000, n * (n - 1) // 2))
edges = {(random.randint(1, vertex - 1), vertex) for vertex in range(2, n + 1)}
while len(edges) < m:
    a, b = random.randint(1, n), random.randint(1, n)
    if a < b:
        edges.add((a, b))
print(n, m)
for a, b in sorted(edges):
    print(a, b, random.randint(1, 10**6))
