// Right: one search that enters a cell again only with fewer walls broken than before.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {1, 0, -1, 0}, DC = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        int[] header = Arrays.stream(input.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        char[][] map = new char[header[0]][];
        for (int r = 0; r < map.length; r++) map[r] = input.readLine().toCharArray();
        System.out.println(search(map, header[0], header[1], header[2]));
    }

    static int search(char[][] map, int rows, int cols, int k) {
        int[][] fewest = new int[rows][cols];
        for (int[] row : fewest) Arrays.fill(row, k + 1);
        fewest[0][0] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 1});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == rows - 1 && at[1] == cols - 1) return at[3];
            for (int d = 0; d < 4; d++) {
                int r = at[0] + DR[d], c = at[1] + DC[d];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int broken = at[2] + (map[r][c] - '0');
                if (broken >= fewest[r][c]) continue;
                fewest[r][c] = broken;
                queue.add(new int[] {r, c, broken, at[3] + 1});
            }
        }
        return -1;
    }
}
