"""Right, but the wall step tests the unbroken layer, so a wall is queued once per open neighbour."""

import sys
from collections import deque


def main() -> int:
    rows, cols = map(int, sys.stdin.readline().split())
    # A border of "#" replaces the range checks.
    width = cols + 1
    grid = "#" * width + "#".join(sys.stdin.read().split()) + "#" * (width + 1)
    goal = rows * width + cols - 1
    visited = [bytearray(len(grid)), bytearray(len(grid))]
    visited[0][width] = 1
    queue = deque([(width, 0, 1)])
    while queue:
        cell, broken, length = queue.popleft()
        if cell == goal:
            return length
        layer = visited[broken]
        for near in (cell + width, cell + 1, cell - width, cell - 1):
            if layer[near]:
                continue
            if grid[near] == "0":
                layer[near] = 1
                queue.append((near, broken, length + 1))
            elif not broken and grid[near] == "1" and not visited[0][near]:
                visited[1][near] = 1
                queue.append((near, 1, length + 1))
    return -1


print(main())
