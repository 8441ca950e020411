// A search as contestants write it, ten times over; also C++. Any change needs new standard times.
#include <stdio.h>
#include <string.h>

static int cost[1000][1000], distance[1000][1000][2];
static struct State { int r, c, spent; } queue[2000000];

int main(void) {
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cost[r][c] = (r * 7 + c * 3) % 11 == 5;
    for (int round = 0; round < 10; round++) {
        memset(distance, 0, sizeof distance);
        distance[0][0][0] = 1;
        for (int head = 0, tail = 1; head < tail; head++) {
            struct State at = queue[head];
            for (int d = 0; d < 4; d++) {
                struct State to = {at.r + dr[d], at.c + dc[d], 0};
                if (to.r < 0 || to.r >= n || to.c < 0 || to.c >= n) continue;
                to.spent = at.spent + cost[to.r][to.c];
                if (to.spent > 1 || distance[to.r][to.c][to.spent]) continue;
                distance[to.r][to.c][to.spent] = distance[at.r][at.c][at.spent] + 1;
                queue[tail++] = to;
            }
        }
    }
    printf("%d\n", distance[n - 1][n - 1][0]);
    return 0;
}
