/* Tells a copy of a program which form each of its places has. It is built as C or as C++. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PLACES = 1 << 14, MOST_PRINTED = 200 };
int wallbreak_form;
static int forms[PLACES], turn = -1, turns;
static long long fuel;

int wallbreak_pick(int place) {
    if (turn < 0) {
        FILE *file = fopen(getenv("WALLBREAK_MUTANT"), "r");
        int changed, form;
        if (!file || fscanf(file, "%lld %d", &fuel, &turn) != 2) _exit(1);
        while (fscanf(file, "%d %d", &changed, &form) == 2) forms[changed % PLACES] = form;
        fclose(file);
    }
    if (--fuel < 0) _exit(1);
    return wallbreak_form = forms[place % PLACES];
}

/* The outcome of a test, switched if it is the turn for that. The values are doubles. */
int wallbreak_now(int is_true, int count, ...) {
    if (turn == 0 && turns < MOST_PRINTED) {
        char mark[256];
        int length = snprintf(mark, 32, "\1%d ", is_true);
        va_list values;
        va_start(values, count);
        while (count--) length += snprintf(mark + length, 32, "%.15g ", va_arg(values, double));
        va_end(values);
        mark[length++] = 1;
        if (write(1, mark, length) < 0) _exit(1);
    }
    return is_true != (++turns == turn);
}
