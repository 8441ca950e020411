// Accepts exactly the input format of the statement. Exit code 42 means valid, and 43 invalid.
#include <cstdio>
#include <cstdlib>

static int line = 1;

static void require(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line, rule);
    std::exit(43);
}

static int read_side(char end) {
    int side = 0, c = std::getchar();
    require(c >= '1' && c <= '9', "a side must be a positive number with no leading zero");
    for (; c >= '0' && c <= '9'; c = std::getchar()) {
        side = 10 * side + (c - '0');
        require(side <= 1000, "a side must be at most 1000");
    }
    require(c == end, "the first line must be N, one space, M and a line feed");
    return side;
}

int main() {
    const int rows = read_side(' ');
    const int cols = read_side('\n');
    for (int row = 0; row < rows; row++) {
        line++;
        for (int col = 0; col < cols; col++) {
            const int c = std::getchar();
            require(c == '0' || c == '1', "a row must be M digits, each 0 or 1");
            const bool corner = (row == 0 && col == 0) || (row == rows - 1 && col == cols - 1);
            require(c == '0' || !corner, "the start and the goal must be open");
        }
        require(std::getchar() == '\n', "a line feed must follow the M digits");
    }
    line++;
    require(std::getchar() == EOF, "nothing may follow the last row");
    return 42;
}
