// Accepts exactly the input format of the statement. Exit code 42 means valid, and 43 invalid.
#include <cstdio>
#include <cstdlib>

constexpr bool HAS_K = false;

static int line = 1;

static void require(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line, rule);
    std::exit(43);
}

static int read_number(int most, char end) {
    int number = 0, c = std::getchar();
    require(c >= '1' && c <= '9', "expected a positive number with no leading zero");
    for (; c >= '0' && c <= '9'; c = std::getchar()) {
        number = 10 * number + (c - '0');
        require(number <= most, most == 10 ? "K must be at most 10" : "a side must be at most 1000");
    }
    require(c == end, HAS_K ? "the first line must be N, M and K with single spaces, and a line feed"
                            : "the first line must be N, one space, M and a line feed");
    return number;
}

int main() {
    const int rows = read_number(1000, ' ');
    const int cols = read_number(1000, HAS_K ? ' ' : '\n');
    if (HAS_K) read_number(10, '\n');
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
