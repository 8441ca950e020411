// Writes each push and pop to stderr in the form trace.rs reads. The files beside this one stand in for
// the standard headers of the same names. They include next to nothing else, since programs with
// `using namespace std` call their own tables `map`, `visit` and `array`. Those may build only as
// C++14, where a system header may use the syntax of C++17 but not its library. No name is a single
// capital, which a program may have made a macro.
#pragma once
#pragma GCC system_header

#include <cstdio>
#include <type_traits>
#include <utility>

namespace wallbreak_probe {

// `_Exit`, without the names that its header would bring in.
#define WALLBREAK_TEXT(prefix) #prefix
#define WALLBREAK_SYMBOL(prefix, name) WALLBREAK_TEXT(prefix) name
void exit_at_once(int code) __asm__(WALLBREAK_SYMBOL(__USER_LABEL_PREFIX__, "_Exit"));

constexpr long trace_bytes = 800000;
constexpr unsigned most_fields = 12;
inline long written = 0;
inline int queues = 0;

// As a default argument, the caller's line; 0 when the caller is a library.
struct Line {
    int number;
    explicit Line(int line, const char* file) : number(__builtin_strcmp(file, __BASE_FILE__) ? 0 : line) {}
};
#define WALLBREAK_LINE \
    ::wallbreak_probe::Line line = ::wallbreak_probe::Line(__builtin_LINE(), __builtin_FILE())

// No default argument can follow a parameter pack, so each number of arguments gets an overload.
#define WALLBREAK_UNWRAP(...) __VA_ARGS__
#define WALLBREAK_OVERLOAD(name, push, types, parameters, ...)                                           \
    template <WALLBREAK_UNWRAP types> decltype(auto) name(WALLBREAK_UNWRAP parameters, WALLBREAK_LINE) { \
        typename Base::value_type entry(__VA_ARGS__);                                                    \
        return push(std::move(entry), line);                                                             \
    }
#define WALLBREAK_EMPLACE(name, push)                                                                    \
    WALLBREAK_OVERLOAD(name, push, (class Arg1),                                                         \
        (Arg1&& arg1), std::forward<Arg1>(arg1))                                                         \
    WALLBREAK_OVERLOAD(name, push, (class Arg1, class Arg2),                                             \
        (Arg1&& arg1, Arg2&& arg2), arg1, arg2)                                                          \
    WALLBREAK_OVERLOAD(name, push, (class Arg1, class Arg2, class Arg3),                                 \
        (Arg1&& arg1, Arg2&& arg2, Arg3&& arg3), arg1, arg2, arg3)                                       \
    WALLBREAK_OVERLOAD(name, push, (class Arg1, class Arg2, class Arg3, class Arg4),                     \
        (Arg1&& arg1, Arg2&& arg2, Arg3&& arg3, Arg4&& arg4), arg1, arg2, arg3, arg4)                    \
    WALLBREAK_OVERLOAD(name, push, (class Arg1, class Arg2, class Arg3, class Arg4, class Arg5),         \
        (Arg1&& arg1, Arg2&& arg2, Arg3&& arg3, Arg4&& arg4, Arg5&& arg5),                               \
        arg1, arg2, arg3, arg4, arg5)                                                                    \
    WALLBREAK_OVERLOAD(name, push, (class Arg1, class Arg2, class Arg3, class Arg4, class Arg5, class Arg6), \
        (Arg1&& arg1, Arg2&& arg2, Arg3&& arg3, Arg4&& arg4, Arg5&& arg5, Arg6&& arg6),                  \
        arg1, arg2, arg3, arg4, arg5, arg6)

inline void put(const char* text) { written += std::fprintf(stderr, "%s", text); }
inline void put(long long number) { written += std::fprintf(stderr, "%lld", number); }

template <class...> using Void = void;
template <class Type, class = void> constexpr bool is_tuple = false;
template <class Type> constexpr bool is_tuple<Type, Void<decltype(std::tuple_size<Type>::value)>> = true;
template <class Type, class = void> constexpr bool is_range = false;
template <class Type> constexpr bool is_range<Type, Void<typename Type::const_iterator>> = true;
template <class Type, class = void> constexpr bool is_pointer = std::is_pointer<Type>::value;
template <class Type> constexpr bool is_pointer<Type, Void<typename Type::element_type>> = true;

template <class Type> void describe(const Type& value);

template <class Type, std::size_t... Index> void describe_tuple(const Type& value, std::index_sequence<Index...>) {
    using std::get;
    put("(");
    ((put(Index ? ", " : ""), wallbreak_probe::describe(get<Index>(value))), ...);
    put(")");
}

// The members of a struct cannot be listed, so its bytes are shown as numbers of their likely width.
template <class Type> void describe_struct(const Type& value) {
    using Word = std::conditional_t<alignof(Type) == 1, signed char, std::conditional_t<alignof(Type) == 2, short, int>>;
    Type copy(value);
#if __has_builtin(__builtin_clear_padding)
    __builtin_clear_padding(&copy);
#endif
    put("{");
    for (unsigned i = 0; i < sizeof(Type) / sizeof(Word) && i < most_fields; i++) {
        Word word;
        __builtin_memcpy(&word, &reinterpret_cast<const char&>(copy) + i * sizeof(Word), sizeof(Word));
        put(i ? ", " : "");
        put(static_cast<long long>(word));
    }
    put("}");
}

template <class Type> void describe(const Type& value) {
    if constexpr (std::is_arithmetic<Type>::value || std::is_enum<Type>::value) {
        put(static_cast<long long>(value));
    } else if constexpr (is_tuple<Type>) {
        wallbreak_probe::describe_tuple(value, std::make_index_sequence<std::tuple_size<Type>::value>());
    } else if constexpr (is_range<Type>) {
        unsigned shown = 0;
        put("[");
        for (auto item = value.begin(); item != value.end() && shown < most_fields; ++item) {
            put(shown++ ? ", " : "");
            wallbreak_probe::describe(*item);
        }
        put("]");
    } else if constexpr (is_pointer<Type>) {
        value ? wallbreak_probe::describe(*value) : put("null");
    } else if constexpr (std::is_copy_constructible<Type>::value) {
        wallbreak_probe::describe_struct(value);
    } else {
        put("?");
    }
}

// A queue's name in the trace. It is copied and swapped along with the entries.
class Watch {
    int id = 0;

    void begin_event(const char* kind, const char* end) {
        written += std::fprintf(stderr, "\n@queue\t%s\t%d\t%s", kind, id, end);
    }

    static void end_event() {
        put("\n");
        if (written > trace_bytes) {
            put("@queue\tfull\n");
            std::fflush(stderr);
            exit_at_once(0);
        }
    }

  public:
    template <class Type, class Entries> void pushing(const char* end, Line line, const Type& entry, const Entries& waiting) {
        if (id == 0) id = ++queues;
        begin_event("push", end);
        written += std::fprintf(stderr, "\t%d\t", line.number);
        wallbreak_probe::describe(entry);
        for (const auto& other : waiting) {
            put("\t");
            wallbreak_probe::describe(other);
        }
        end_event();
    }

    void popping(const char* end) {
        begin_event("pop", end);
        end_event();
    }
};

// A specialization for the default allocator inherits the real container by asking for this one.
template <class Type> struct Allocator {
    using value_type = Type;
    Allocator() = default;
    template <class Other> Allocator(const Allocator<Other>&) {}
    Type* allocate(std::size_t count) { return static_cast<Type*>(::operator new(count * sizeof(Type))); }
    void deallocate(Type* block, std::size_t) { ::operator delete(block); }
    bool operator==(const Allocator&) const { return true; }
    bool operator!=(const Allocator&) const { return false; }
};

// A deque or a list.
template <class Base> class BothEnds : public Base {
    using Entry = typename Base::value_type;
    Watch watch;

  public:
    using Base::Base;

    Entry& push_back(Entry entry, WALLBREAK_LINE) {
        watch.pushing("back", line, entry, *this);
        return Base::push_back(std::move(entry)), this->back();
    }
    Entry& push_front(Entry entry, WALLBREAK_LINE) {
        watch.pushing("front", line, entry, *this);
        return Base::push_front(std::move(entry)), this->front();
    }
    WALLBREAK_EMPLACE(emplace_back, push_back)
    WALLBREAK_EMPLACE(emplace_front, push_front)
    void pop_front() { watch.popping("front"), Base::pop_front(); }
    void pop_back() { watch.popping("back"), Base::pop_back(); }
    void swap(BothEnds& other) { std::swap(watch, other.watch), Base::swap(other); }
};

}  // namespace wallbreak_probe
