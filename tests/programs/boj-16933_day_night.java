package baekjoon.gold;

import java.io.*;
import java.util.*;

public class Main {
    static int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken()), k = Integer.parseInt(st.nextToken());
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
        boolean[][][] visited = new boolean[k + 1][n][m];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[]{0, 0, 0, 1});
        visited[0][0][0] = true;
        while (!q.isEmpty()) {
            int[] c = q.poll();
            if (c[0] == n - 1 && c[1] == m - 1) {
                System.out.println(c[3]);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int x = c[0] + dx[d], y = c[1] + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                int b = c[2] + map[x][y] - '0';
                if (b > k || visited[b][x][y]) continue;
                visited[b][x][y] = true;
                int cost = map[x][y] == '1' && c[3] % 2 == 0 ? 2 : 1;
                q.add(new int[]{x, y, b, c[3] + cost});
            }
        }
        System.out.println(-1);
    }
}
