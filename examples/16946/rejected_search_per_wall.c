/* Right, but it searches again from every wall, which is too slow for a maximal map. */
#include <stdio.h>

static char map[1000][1001];
static int seen[1000000], queue[1000000];

int main(void) {
    static const int down[] = {1, -1, 0, 0}, right[] = {0, 0, 1, -1};
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++)
        if (scanf("%1000s", map[r]) != 1) return 1;
    for (int wall = 0; wall < n * m; wall++) {
        int size = 0;
        if (map[wall / m][wall % m] == '1') queue[size++] = wall;
        for (int head = 0; head < size; head++)
            for (int way = 0; way < 4; way++) {
                int r = queue[head] / m + down[way], c = queue[head] % m + right[way];
                if (r < 0 || r >= n || c < 0 || c >= m || map[r][c] == '1' || seen[r * m + c] == wall + 1) continue;
                seen[r * m + c] = wall + 1;
                queue[size++] = r * m + c;
            }
        putchar('0' + size % 10);
        if (wall % m == m - 1) putchar('\n');
    }
}
