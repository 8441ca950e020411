// Right, but its flood fill recurses as deep as the map is large.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct State { int row, col, broken, length; };
const int DR[] = {1, 0, -1, 0}, DC[] = {0, 1, 0, -1};
bool seen[2][1000][1000];

bool got[1000][1000];
void flood(std::vector<std::string>& m,int r,int c){ if(r<0||c<0||r>=(int)m.size()||c>=(int)m[0].size()||got[r][c]||m[r][c]=='1')return; got[r][c]=true; for(int d=0;d<4;d++)flood(m,r+DR[d],c+DC[d]); }
int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> map(rows);
    for (auto& line : map) std::cin >> line;
    flood(map,0,0);
    std::queue<State> queue;
    queue.push({0, 0, 0, 1});
    seen[0][0][0] = true;
    for (; !queue.empty(); queue.pop()) {
        State at = queue.front();
        if (at.row == rows - 1 && at.col == cols - 1) {
            std::cout << at.length << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = at.row + DR[d], c = at.col + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            int broken = at.broken + (map[r][c] == '1');
            if (broken > 1 || seen[broken][r][c]) continue;
            seen[broken][r][c] = true;
            queue.push({r, c, broken, at.length + 1});
        }
    }
    std::cout << "-1\n";
}
