// Fault: a wall that is met at night is given up.
#include <cstdio>
#include <queue>

struct State { int row, col, broken, length; };
static char map[1000][1001];
static bool seen[1000][1000][11];

int main() {
    const int DR[] = {1, 0, -1, 0}, DC[] = {0, 1, 0, -1};
    int rows, cols, k;
    if (std::scanf("%d %d %d", &rows, &cols, &k) != 3) return 1;
    for (int r = 0; r < rows; r++)
        if (std::scanf("%1000s", map[r]) != 1) return 1;
    std::queue<State> queue;
    queue.push({0, 0, 0, 1});
    seen[0][0][0] = true;
    while (!queue.empty()) {
        const State at = queue.front();
        queue.pop();
        if (at.row == rows - 1 && at.col == cols - 1) {
            std::printf("%d\n", at.length);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            const int r = at.row + DR[d], c = at.col + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const int broken = at.broken + (map[r][c] == '1');
            if (broken > k || seen[r][c][broken]) continue;
            if (map[r][c] == '1' && at.length % 2 == 0) continue;
            seen[r][c][broken] = true;
            queue.push({r, c, broken, at.length + 1});
        }
    }
    std::puts("-1");
}
