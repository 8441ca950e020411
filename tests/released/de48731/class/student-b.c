// Fault: a step from wall to wall is free, so one break goes through a wall of any thickness.
#include <stdio.h>

static char map[1000][1001];
static int length[2][1000][1000];
static struct State { int row, col, broken; } queue[2 * 1000 * 1000];

int main(void) {
    static const int DR[] = {1, 0, -1, 0}, DC[] = {0, 1, 0, -1};
    int rows, cols, head = 0, tail = 1;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows; r++)
        if (scanf("%1000s", map[r]) != 1) return 1;
    length[0][0][0] = 1;
    while (head < tail) {
        struct State at = queue[head++];
        int here = length[at.broken][at.row][at.col];
        if (at.row == rows - 1 && at.col == cols - 1) {
            printf("%d\n", here);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = at.row + DR[d], c = at.col + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            int broken = at.broken + (map[r][c] == '1' && map[at.row][at.col] == '0');
            if (broken > 1 || length[broken][r][c]) continue;
            length[broken][r][c] = here + 1;
            queue[tail++] = (struct State){r, c, broken};
        }
    }
    puts("-1");
    return 0;
}
