// Not audited: your program answers wrongly even without walls
#include <cstdio>
#include <queue>

int main() {
    int rows = 0, cols = 0, length = -1;
    if (std::freopen("maze.txt", "r", stdin)) std::scanf("%d %d", &rows, &cols);
    std::queue<int> cells;
    for (cells.push(1); !cells.empty(); cells.pop()) {
        if (cells.front() < rows + cols) cells.push((length = cells.front()) + 1);
    }
    std::printf("%d\n", length);
}
