// Counts a region once for each side on which it touches the wall.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::string> map(n);
    for (auto &row : map) std::cin >> row;
    auto open_neighbours = [&](int cell, auto visit) {
        int r = cell / m, c = cell % m;
        if (r > 0 && map[r - 1][c] == '0') visit(cell - m);
        if (r + 1 < n && map[r + 1][c] == '0') visit(cell + m);
        if (c > 0 && map[r][c - 1] == '0') visit(cell - 1);
        if (c + 1 < m && map[r][c + 1] == '0') visit(cell + 1);
    };
    std::vector<int> region(n * m, -1), size, queue;
    for (int start = 0; start < n * m; start++) {
        if (map[start / m][start % m] == '1' || region[start] >= 0) continue;
        region[start] = size.size();
        queue.assign(1, start);
        for (size_t head = 0; head < queue.size(); head++)
            open_neighbours(queue[head], [&](int next) {
                if (region[next] < 0) region[next] = size.size(), queue.push_back(next);
            });
        size.push_back(queue.size());
    }
    for (int r = 0; r < n; r++) {
        std::string line(m, '0');
        for (int c = 0; c < m; c++) {
            if (map[r][c] == '0') continue;
            int total = 1;
            open_neighbours(r * m + c, [&](int next) { total += size[region[next]]; });
            line[c] += total % 10;
        }
        std::cout << line << '\n';
    }
}
