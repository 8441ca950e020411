// Right, in the compact form of JDK 25: no class, and an instance main.
void main() {
    var input = new Scanner(System.in);
    int rows = input.nextInt(), cols = input.nextInt();
    var map = new String[rows];
    for (int r = 0; r < rows; r++) map[r] = input.next();
    var seen = new boolean[2][rows][cols];
    var queue = new ArrayDeque<int[]>();
    queue.add(new int[] {0, 0, 0, 1});
    while (!queue.isEmpty()) {
        int[] at = queue.poll();
        if (at[0] == rows - 1 && at[1] == cols - 1) {
            IO.println(at[3]);
            return;
        }
        for (int d = 0; d < 4; d++) {
            int r = at[0] + (d - 1) % 2, c = at[1] + (d - 2) % 2;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            int broken = at[2] + map[r].charAt(c) - '0';
            if (broken > 1 || seen[broken][r][c]) continue;
            seen[broken][r][c] = true;
            queue.add(new int[] {r, c, broken, at[3] + 1});
        }
    }
    IO.println(-1);
}
