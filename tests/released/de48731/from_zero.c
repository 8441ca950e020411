#include <stdio.h>
int main(void) {
    int n, value, best = 0;
    for (scanf("%d", &n); n-- && scanf("%d", &value) == 1;) best = value > best ? value : best;
    printf("%d\n", best);
    return 0;
}
