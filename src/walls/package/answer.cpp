// Accepts -1, or a length that a route could have on a map of the input's size.
// The input's path is the first argument. Exit code 42 means valid, and 43 invalid.
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

constexpr bool HAS_NIGHT = false;

int main(int argc, char** argv) {
    int rows = 0, cols = 0, answer = 0;
    if (argc < 2 || !(std::ifstream(argv[1]) >> rows >> cols)) return 1;
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    std::istringstream(text) >> answer;
    // Each step up or left adds two cells to a straight route, and each of up to 10 waits adds one.
    const int straight = rows + cols - 1;
    const bool possible = answer >= straight && answer <= rows * cols + (HAS_NIGHT ? 10 : 0) &&
                          (HAS_NIGHT || (answer - straight) % 2 == 0);
    if (text == std::to_string(answer) + "\n" && (answer == -1 || possible)) return 42;
    std::cerr << "expected one line: -1, or the length of a route\n";
    return 43;
}
