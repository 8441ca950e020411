#include <stdio.h>
#include <stdlib.h>
static unsigned long long state;
static int below(int bound) { return ((state = state * 6364136223846793005ULL + 1) >> 33) % bound; }
int main(int argc, char **argv) {
    state = strtoull(argv[1], 0, 10);
    int n = argc > 2 ? atoi(argv[2]) : 1 + below(5);
    printf("%d\n", n);
    while (n--) printf("%d%c", below(199) - 99, n ? ' ' : '\n');
    return 0;
}
