package boj;

import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int m = next(), n = next(), h = next(), left = 0, day = 0;
        int[][][] box = new int[h][n][m];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        for (int z = 0; z < h; z++)
            for (int y = 0; y < n; y++)
                for (int x = 0; x < m; x++) {
                    box[z][y][x] = next();
                    if (box[z][y][x] == 1) q.add(new int[]{z, y, x, 0});
                    if (box[z][y][x] == 0) left++;
                }
        int[][] dirs = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
        while (left > 0 && !q.isEmpty()) {
            int[] c = q.poll();
            for (int[] d : dirs) {
                int z = c[0] + d[0], y = c[1] + d[1], x = c[2] + d[2];
                if (z < 0 || y < 0 || x < 0 || z >= h || y >= n || x >= m || box[z][y][x] != 0) continue;
                box[z][y][x] = 1;
                left--;
                day = c[3] + 1;
                q.add(new int[]{z, y, x, day});
            }
        }
        System.out.println(left == 0 ? day : -1);
    }
}
