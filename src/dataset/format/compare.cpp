// Compares an output with the answer as the problem does. It is run, and answers, as a testlib checker.
#include <algorithm>
#include <cctype>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

enum Spacing { Tokens, Lines, Baekjoon, Exact };
static const Spacing spacing = SPACING;
static const bool ignores_case = IGNORES_CASE;
// Absolute or relative. Below zero, numbers are compared as any other words.
static const double tolerance = TOLERANCE;
static const char *const blank = " \t\n\f\r";

// Its words, its lines, or the whole of it. Baekjoon's words end at each single space or line end.
static std::vector<std::string> parts(const char *path) {
    std::ifstream file(path, std::ios::binary);
    std::string text((std::istreambuf_iterator<char>(file)), std::istreambuf_iterator<char>());
    if (ignores_case)
        for (char &c : text) c = std::tolower(static_cast<unsigned char>(c));
    if (spacing == Exact) return {text};
    text.erase(text.find_last_not_of(blank) + 1);
    std::string trimmed;
    for (char c : text) {
        if (c == '\n') trimmed.erase(trimmed.find_last_not_of(" \t\f\r") + 1);
        trimmed += c;
    }
    const char *separators = spacing == Tokens ? blank : spacing == Lines ? "\n" : " \n";
    std::vector<std::string> found;
    for (size_t start = 0, end; start < trimmed.size(); start = end + 1) {
        end = std::min(trimmed.find_first_of(separators, start), trimmed.size());
        if (spacing != Tokens || end > start) found.push_back(trimmed.substr(start, end - start));
    }
    return found;
}

static bool is_number(const std::string &word, double &value) {
    char *end;
    value = std::strtod(word.c_str(), &end);
    return end == word.c_str() + word.size() && word.find_first_of("xX") == std::string::npos && std::isfinite(value);
}

static bool is_same(const std::string &expected, const std::string &actual) {
    double want, got, rounding = tolerance > 0 ? 4 * DBL_EPSILON : 0;
    return expected == actual || (tolerance >= 0 && is_number(expected, want) && is_number(actual, got) &&
                                  std::fabs(got - want) <= (tolerance + rounding) * std::max(1.0, std::fabs(want)));
}

int main(int argc, char *argv[]) {
    if (argc < 4) return 3;
    std::vector<std::string> actual = parts(argv[2]), expected = parts(argv[3]);
    for (size_t place = 0; place < std::max(actual.size(), expected.size()); place++) {
        if (place < actual.size() && place < expected.size() && is_same(expected[place], actual[place])) continue;
        std::fprintf(stderr, "wrong answer %s %zu differs\n", spacing == Lines ? "line" : "word", place + 1);
        return 1;
    }
    std::fputs("ok the output is the answer\n", stderr);
    return 0;
}
