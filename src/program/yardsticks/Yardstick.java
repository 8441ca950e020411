// A search as contestants write it, on a linked list of objects. Any change needs new standard times.
import java.util.*;

class Yardstick {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        int[][] cost = new int[n][n];
        int[][][] distance = new int[n][n][2];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) cost[r][c] = (r * 7 + c * 3) % 11 == 5 ? 1 : 0;
        distance[0][0][0] = 1;
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = at[0] + dr[d], c = at[1] + dc[d];
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                int spent = at[2] + cost[r][c];
                if (spent > 1 || distance[r][c][spent] != 0) continue;
                distance[r][c][spent] = distance[at[0]][at[1]][at[2]] + 1;
                queue.add(new int[] {r, c, spent});
            }
        }
        System.out.println(distance[n - 1][n - 1][0]);
    }
}
