# Fault: one search per wall, which is quadratic.
from collections import deque

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]


def search(gap):
    length = [[0] * cols for _ in range(rows)]
    length[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
            if 0 <= r < rows and 0 <= c < cols and not length[r][c] and (grid[r][c] == "0" or (r, c) == gap):
                length[r][c] = length[row][col] + 1
                queue.append((r, c))
    return length[-1][-1]


gaps = [None] + [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "1"]
print(min(filter(None, map(search, gaps)), default=-1))
