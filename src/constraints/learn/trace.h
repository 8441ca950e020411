// Follows testlib.h, and stands between a validator and `inf`. With no argument of ours it passes every call straight on.
//
//   --wallbreak-trace          prints each read and each ensure, and goes on after an ensure that fails
//   --wallbreak-invent SEED N  does the same, but makes up N values instead of reading them. Standard input holds
//                              lines of a call site, a tab and a value seen there. A small N asks for large values
//
// A line of the trace is a letter, the call site, the source line and then fields, parted by tabs.
#ifndef WALLBREAK_TRACE_H
#define WALLBREAK_TRACE_H

#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

namespace wallbreak {

using std::string;
typedef long long Long;

static bool tracing, inventing, large, in_list;
static Long values_left = 20000;
static unsigned long long state;
static std::multimap<string, string> pool;
static int line;
static string site;

inline string text(Long number) { return std::to_string(number); }

inline _Unwind_Reason_Code add_frame(_Unwind_Context *frame, void *) {
    // Frames in shared libraries move from run to run.
    Long offset = (Long)_Unwind_GetIP(frame) - (Long)&text + (1 << 26);
    if (offset > 0 && offset < 1 << 27) site = text(offset) + "," + site;
    return _URC_NO_REASON;
}

inline void locate() {
    if (in_list) return;
    site.clear();
    _Unwind_Backtrace(add_frame, nullptr);
}

inline void emit(char kind, std::initializer_list<string> fields = {}) {
    string out = string(1, kind) + "\t" + site + "\t" + text(line);
    for (const string &field : fields) {
        out += '\t';
        for (char c : field) out += c == '\t' || c == '\n' ? ' ' : c;
    }
    out += '\n';
    // Unbuffered, as a validator that goes on after a failed ensure may crash.
    if (write(1, out.data(), out.size()) < 0) _exit(3);
}

inline unsigned long long below(unsigned long long bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    unsigned long long mixed = (state ^ state >> 29) * 0xbf58476d1ce4e5b9ULL;
    mixed ^= mixed >> 32;
    return bound ? mixed % bound : mixed;
}

inline void start_value() {
    if (values_left-- == 0) _exit(4);
    locate();
}

inline bool from_pool(string &value) {
    size_t count = pool.count(site);
    if (count) value = std::next(pool.lower_bound(site), below(count))->second;
    return count;
}

inline Long invent(Long low, Long high) {
    if (low > high) _exit(4);
    string seen;
    if (!large && below(5) == 0 && from_pool(seen)) {
        Long value = atoll(seen.c_str());
        if (low <= value && value <= high) return value;
    }
    Long base = std::min(std::max(low, 0LL), high);
    unsigned long long room = (unsigned long long)high - base;
    if (large) return below(3) == 0 ? high : base + below((room >> below(8)) + 1);
    return base + below(std::min(room, 6ULL) + 1);
}

inline string invent(const string &source) {
    string value;
    bool is_keyword = source.find('|') != string::npos || source.find_first_of("{+*") == string::npos;
    if ((source.empty() || !is_keyword || below(4) == 0) && from_pool(value)) return value;
    string bounded;
    bool in_class = false;
    for (size_t at = 0; at < source.size(); at++) {
        char c = source[at];
        if (c == '\\') bounded += source.substr(at++, 2);
        else if (!in_class && (c == '+' || c == '*')) bounded += "{1,3}";
        else bounded += c;
        if (c == '[' || c == ']') in_class = c == '[';
    }
    return source.empty() ? "a" : pattern(bounded).next(rnd).substr(0, 200);
}

inline void start(int argc, char *argv[]) {
    registerValidation(argc, argv);
    inventing = argc == 4 && string(argv[1]) == "--wallbreak-invent";
    tracing = inventing || (argc == 2 && string(argv[1]) == "--wallbreak-trace");
    if (!tracing) return;
    // Past a failed ensure, a validator may also loop for ever.
    itimerval limit = {{0, 0}, {0, 300000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
    if (!inventing) return;
    rnd.setSeed(state = atoll(argv[2]));
    values_left = atoll(argv[3]);
    large = values_left < 100;
    for (string key, value; std::getline(std::cin, key, '\t') && std::getline(std::cin, value);) pool.emplace(key, value);
}

inline void start() { registerValidation(); }

// False if the validator should now stop, as it would without us.
inline bool survives(int at, const char *condition, bool holds) {
    if (!tracing) return holds;
    static std::map<std::pair<int, bool>, int> times;
    if (times[{at, holds}]++ < 3000) {
        line = at;
        locate();
        emit('E', {text(holds), condition});
    }
    return true;
}

template <class Condition, class... Rest>
void ensuref_at(int at, const char *condition, const Condition &holds, const char *format, Rest... rest) {
    if (!survives(at, condition, bool(holds))) ensuref(false, format, rest...);
}

struct Pattern {
    string source;
    const pattern *compiled;
    Pattern(const char *source) : source(source), compiled(nullptr) {}
    Pattern(const string &source) : source(source), compiled(nullptr) {}
    Pattern(const pattern &compiled) : source(compiled.src()), compiled(&compiled) {}
};

template <class Read> Long integer(Long low, Long high, const string &name, Read read) {
    if (!tracing) return read();
    start_value();
    Long value = inventing ? invent(low, high) : read();
    emit('I', {name, text(value), text(low), text(high)});
    return value;
}

template <class Read> double real(double low, double high, int places, const string &name, Read read) {
    if (!tracing) return read();
    start_value();
    double value = inventing ? std::min(high, std::max(low, 1.0 + below(5))) : read();
    emit('D', {name, std::to_string(value), std::to_string(low), std::to_string(high), text(places)});
    return value;
}

template <class Read> string word(bool is_line, const string &source, const string &name, Read read) {
    if (!tracing) return read();
    start_value();
    string value = inventing ? invent(source) : read();
    emit(is_line ? 'L' : 'W', {name, value, source});
    return value;
}

template <class Read> bool asks(Read read) {
    if (!tracing) return read();
    emit('?');
    return inventing ? below(4) == 0 : read();
}

inline void separator(char c) {
    if (tracing) locate();
    if (!inventing) c == '\n' ? inf.readEoln() : (void)inf.readChar(c);
    if (tracing) emit(c == '\n' ? '$' : c == ' ' ? '_' : 'X');
}

// For reads that constraints cannot describe.
inline InStream &untraced() {
    if (tracing) emit('X');
    if (inventing) _exit(4);
    return inf;
}

template <class T, class Read> std::vector<T> many(int size, bool are_lines, Read read) {
    std::vector<T> all;
    locate();
    in_list = true;
    for (int at = 0; at < size; at++) {
        if (at && !are_lines) separator(' ');
        all.push_back(read());
    }
    in_list = false;
    return all;
}

#define WALLBREAK_INTEGERS(T, one, several, low, high) \
    T one() { return integer(low, high, "", [] { return inf.one(); }); } \
    T one(T least, T most, const string &name = "") { \
        return integer(least, most > high ? high : most, name, [&] { return inf.one(least, most, name); }); \
    } \
    std::vector<T> several(int size, int base = 1) { \
        return tracing ? many<T>(size, false, [&] { return one(); }) : inf.several(size, base); \
    } \
    std::vector<T> several(int size, T least, T most, const string &name = "", int base = 1) { \
        if (!tracing) return inf.several(size, least, most, name, base); \
        return many<T>(size, false, [&] { return one(least, most, name); }); \
    }

#define WALLBREAK_REALS(one, several, strict) \
    double one() { return real(-1e9, 1e9, -1, "", [] { return inf.one(); }); } \
    double one(double low, double high, const string &name = "") { \
        return real(low, high, -1, name, [&] { return inf.one(low, high, name); }); \
    } \
    double strict(double low, double high, int least, int most, const string &name = "") { \
        return real(low, high, most, name, [&] { return inf.strict(low, high, least, most, name); }); \
    } \
    std::vector<double> several(int size, double low, double high, const string &name = "", int base = 1) { \
        if (!tracing) return inf.several(size, low, high, name, base); \
        return many<double>(size, false, [&] { return one(low, high, name); }); \
    }

#define WALLBREAK_WORDS(one, several, is_line) \
    string one() { return word(is_line, "", "", [] { return inf.one(); }); } \
    string one(const Pattern &p, const string &name = "") { \
        return word(is_line, p.source, name, [&] { return p.compiled ? inf.one(*p.compiled, name) : inf.one(p.source, name); }); \
    } \
    std::vector<string> several(int size, const Pattern &p, const string &name = "", int base = 1) { \
        if (!tracing) return inf.several(size, p.source, name, base); \
        return many<string>(size, is_line, [&] { return one(p, name); }); \
    }

struct Stream {
    WALLBREAK_INTEGERS(int, readInt, readInts, INT_MIN, INT_MAX)
    WALLBREAK_INTEGERS(int, readInteger, readIntegers, INT_MIN, INT_MAX)
    WALLBREAK_INTEGERS(Long, readLong, readLongs, LLONG_MIN, LLONG_MAX)
    WALLBREAK_INTEGERS(unsigned long long, readUnsignedLong, readUnsignedLongs, 0, LLONG_MAX)
    WALLBREAK_REALS(readDouble, readDoubles, readStrictDouble)
    WALLBREAK_REALS(readReal, readReals, readStrictReal)
    WALLBREAK_WORDS(readToken, readTokens, false)
    WALLBREAK_WORDS(readWord, readWords, false)
    WALLBREAK_WORDS(readLine, readLines, true)
    WALLBREAK_WORDS(readString, readStrings, true)

    char readSpace() { return separator(' '), ' '; }
    char readChar(char c) { return separator(c), c; }
    void readEoln() { separator('\n'); }
    void readEof() {
        if (!inventing) inf.readEof();
        if (tracing) emit('Z');
    }
    bool eof() { return asks([] { return inf.eof(); }); }
    bool seekEof() { return asks([] { return inf.seekEof(); }); }
    void skipBlanks() { asks([] { return inf.skipBlanks(), true; }); }
    void setTestCase(int test) { inf.setTestCase(test); }

    bool eoln() { return untraced().eoln(); }
    bool seekEoln() { return untraced().seekEoln(); }
    char readChar() { return untraced().readChar(); }
    char nextChar() { return untraced().nextChar(); }
    char curChar() { return untraced().curChar(); }
    void skipChar() { untraced().skipChar(); }
    void unreadChar(char c) { untraced().unreadChar(c); }
    operator InStream &() { return untraced(); }
};

inline Stream &at(int source_line) {
    static Stream stream;
    line = source_line;
    return stream;
}

}  // namespace wallbreak

#undef ensure
#define ensure(...) wallbreak::ensuref_at(__LINE__, #__VA_ARGS__, (__VA_ARGS__), "Condition failed: \"%s\"", #__VA_ARGS__)
#define ensuref(...) wallbreak::ensuref_at(__LINE__, #__VA_ARGS__, __VA_ARGS__)
#define registerValidation wallbreak::start
#define inf wallbreak::at(__LINE__)

// Unoptimised, the validator's calls lie in the order of its source, and each has one address.
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif

#endif
