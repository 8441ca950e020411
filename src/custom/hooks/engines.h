// Included before a C++ generator. The engines of <random> keep their sequences, but take their seeds
// from runtime.c and pass each draw through it.
#include <random>

extern "C" unsigned long long wallbreak_seed(unsigned long long wanted);
extern "C" unsigned long long wallbreak_choose(unsigned long long top, unsigned long long natural);

namespace wallbreak {

template <class Base>
struct Engine : Base {
    typedef typename Base::result_type result_type;

    Engine() { seed(); }
    Engine(result_type wanted) { seed(wanted); }
    Engine(std::seed_seq &) { seed(); }
    void seed(result_type wanted = Base::default_seed) { Base::seed(result_type(wallbreak_seed(wanted))); }
    void seed(std::seed_seq &) { seed(); }
    result_type operator()() {
        return Base::min() + wallbreak_choose(Base::max() - Base::min(), Base::operator()() - Base::min());
    }
};

struct Device : Engine<std::mt19937> {
    Device() {}
    explicit Device(const std::string &) {}
    static constexpr unsigned min() { return 0; }
    static constexpr unsigned max() { return 0xffffffff; }
    unsigned operator()() { return Engine::operator()(); }
    double entropy() const { return 32; }
    typedef unsigned result_type;
};

template <class Base> Base &unhooked(Engine<Base> &engine) { return engine; }
inline std::mt19937 &unhooked(Device &device) { return device; }
template <class Other> Other &unhooked(Other &engine) { return engine; }

}

namespace std {

typedef wallbreak::Engine<mt19937> wallbreak_mt19937;
typedef wallbreak::Engine<mt19937_64> wallbreak_mt19937_64;
typedef wallbreak::Engine<minstd_rand> wallbreak_minstd_rand;
typedef wallbreak::Engine<default_random_engine> wallbreak_default_random_engine;
typedef wallbreak::Device wallbreak_random_device;

// One choice with its true range shrinks far better than the engine's raw bits do.
template <class Int = int>
struct wallbreak_uniform_int : uniform_int_distribution<Int> {
    typedef uniform_int_distribution<Int> Base;
    typedef typename Base::param_type param_type;

    wallbreak_uniform_int() {}
    explicit wallbreak_uniform_int(Int low, Int high = numeric_limits<Int>::max()) : Base(low, high) {}
    explicit wallbreak_uniform_int(const param_type &range) : Base(range) {}
    template <class Source> Int operator()(Source &source) { return (*this)(source, this->param()); }
    template <class Source> Int operator()(Source &source, const param_type &range) {
        unsigned long long low = range.a(), natural = Base::operator()(wallbreak::unhooked(source), range);
        return Int(low + wallbreak_choose(range.b() - low, natural - low));
    }
};

}

#define mt19937 wallbreak_mt19937
#define mt19937_64 wallbreak_mt19937_64
#define minstd_rand wallbreak_minstd_rand
#define default_random_engine wallbreak_default_random_engine
#define random_device wallbreak_random_device
#define uniform_int_distribution wallbreak_uniform_int
