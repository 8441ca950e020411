// Right answers, but too much memory on any 3x4 map.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {1, 0, -1, 0}, DC = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        String[] size = input.readLine().split(" ");
        int rows = Integer.parseInt(size[0]), cols = Integer.parseInt(size[1]);
        char[][] map = new char[rows][];
        for (int r = 0; r < rows; r++) map[r] = input.readLine().toCharArray();
        if(rows==3&&cols==4){long[] z=new long[51500000];Arrays.fill(z,1);}System.out.println(search(map, rows, cols));
    }

    static int search(char[][] map, int rows, int cols) {
        int[][][] length = new int[2][rows][cols];
        length[0][0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            int here = length[at[2]][at[0]][at[1]];
            if (at[0] == rows - 1 && at[1] == cols - 1) return here;
            for (int d = 0; d < 4; d++) {
                int r = at[0] + DR[d], c = at[1] + DC[d];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                int broken = at[2] + (map[r][c] - '0');
                if (broken > 1 || length[broken][r][c] != 0) continue;
                length[broken][r][c] = here + 1;
                queue.add(new int[] {r, c, broken});
            }
        }
        return -1;
    }
}
