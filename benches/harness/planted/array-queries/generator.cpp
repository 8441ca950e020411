#include "testlib.h"

int main(int argc, char **argv) {
    registerGen(argc, argv, 1);
    int n = rnd.next(1, 2000), q = rnd.next(1, 2000);
    std::vector<int> values(n);
    for (int &value : values) value = rnd.next(-1000000, 1000000);
    println(n, q);
    println(values);
    while (q--) {
        int left = rnd.next(1, n);
        println(left, rnd.next(left, n));
    }
}
