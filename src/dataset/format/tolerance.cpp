// Accepts the answer's words, and numbers within a tolerance of them, absolute or relative.
#include "testlib.h"

static bool is_number(const std::string &word, double &value) {
    char *end;
    value = std::strtod(word.c_str(), &end);
    return *end == '\0' && std::isfinite(value);
}

int main(int argc, char *argv[]) {
    registerTestlibCmd(argc, argv);
    for (int place = 1; !ans.seekEof(); place++) {
        std::string expected = ans.readToken(), found = ouf.readToken();
        double want, got;
        bool is_close = is_number(expected, want) && is_number(found, got) &&
                        std::fabs(got - want) <= TOLERANCE * std::max(1.0, std::fabs(want));
        if (found != expected && !is_close) quitf(_wa, "word %d differs", place);
    }
    quitf(_ok, "every word agrees");
}
