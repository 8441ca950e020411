// A search as contestants write it, on nested arrays. Any change needs new standard times.
const n = Number(require("fs").readFileSync(0, "utf8"));
const table = (cell) => Array.from({ length: n }, (_, r) => Array.from({ length: n }, (_, c) => cell(r, c)));
const cost = table((r, c) => Number((r * 7 + c * 3) % 11 === 5));
const distance = table(() => [0, 0]);
distance[0][0][0] = 1;
const queue = [[0, 0, 0]];
for (const [r, c, spent] of queue) {
  for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const nr = r + dr, nc = c + dc;
    if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
    const total = spent + cost[nr][nc];
    if (total > 1 || distance[nr][nc][total]) continue;
    distance[nr][nc][total] = distance[r][c][spent] + 1;
    queue.push([nr, nc, total]);
  }
}
console.log(distance[n - 1][n - 1][0]);
