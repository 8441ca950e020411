// Its first question stays in stdout's buffer.
#include <stdio.h>

int main(void) {
    int first = 1, count;
    char heavier[8];
    if (scanf("%d", &count) != 1) return 1;
    while (count > 1) {
        int third = (count + 2) / 3;
        printf("? %d %d %d\n", first, first + third, third);
        if (scanf("%7s", heavier) != 1) return 1;
        first += heavier[0] == 'e' ? 2 * third : heavier[0] == 'r' ? third : 0;
        count = heavier[0] == 'e' ? count - 2 * third : third;
    }
    printf("! %d\n", first);
    return 0;
}
