#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <random>
#include <vector>

std::mt19937 rng(std::chrono::steady_clock::now().time_since_epoch().count());

int pick(int low, int high) { return std::uniform_int_distribution<int>(low, high)(rng); }

int main() {
    int n = pick(2, 2000), extra = pick(0, 3000);
    std::vector<std::array<int, 3>> edges;
    for (int vertex = 2; vertex <= n; vertex++) edges.push_back({pick(1, vertex - 1), vertex, pick(1, 1000000)});
    while (extra--) edges.push_back({pick(1, n), pick(1, n), pick(1, 1000000)});
    std::shuffle(edges.begin(), edges.end(), rng);
    std::cout << n << ' ' << edges.size() << '\n';
    for (auto [a, b, length] : edges) std::cout << a << ' ' << b << ' ' << length << '\n';
}
