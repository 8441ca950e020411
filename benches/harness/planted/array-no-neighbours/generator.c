#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    srand(atoi(argv[1]));
    int n = rand() % 3000 + 1;
    printf("%d\n", n);
    for (int i = 1; i <= n; i++) printf("%d%c", rand() % 1000 + 1, i < n ? ' ' : '\n');
}
