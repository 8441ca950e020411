"""Moves only down and right."""

n, m = map(int, input().split())
free = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "."}
steps, queue = {(0, 0): 0}, [(0, 0)]
for r, c in queue:
    for cell in (r + 1, c), (r, c + 1):
        if cell in free and cell not in steps:
            steps[cell] = steps[r, c] + 1
            queue.append(cell)
print(steps.get((n - 1, m - 1), -1))
