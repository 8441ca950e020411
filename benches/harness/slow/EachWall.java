// Fault: one search per wall, which is quadratic.
import java.util.*;

class Main {
    static final int[][] MOVES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static char[][] grid;
    static int rows, cols, best = -1;

    static void search() {
        int[][] length = new int[rows][cols];
        Queue<int[]> queue = new LinkedList<>(List.of(new int[] {0, 0}));
        length[0][0] = 1;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] move : MOVES) {
                int r = at[0] + move[0], c = at[1] + move[1];
                if (r < 0 || c < 0 || r == rows || c == cols || grid[r][c] == '1' || length[r][c] > 0) continue;
                length[r][c] = length[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        int found = length[rows - 1][cols - 1];
        if (found > 0 && (best < 0 || found < best)) best = found;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        grid = new char[rows][];
        for (int r = 0; r < rows; r++) grid[r] = in.next().toCharArray();
        search();
        for (char[] row : grid)
            for (int c = 0; c < cols; c++) {
                if (row[c] == '0') continue;
                row[c] = '0';
                search();
                row[c] = '1';
            }
        System.out.println(best);
    }
}
