package algo.bfs;

import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int R = Integer.parseInt(st.nextToken()), C = Integer.parseInt(st.nextToken());
        char[][] map = new char[R][];
        int[] fire = null, me = null;
        for (int i = 0; i < R; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < C; j++) {
                if (map[i][j] == 'F') fire = new int[]{i, j, 0, 0};
                if (map[i][j] == 'J') me = new int[]{i, j, 0, 1};
            }
        }
        Queue<int[]> q = new ArrayDeque<>();
        if (fire != null) q.add(fire);
        q.add(me);
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
        while (!q.isEmpty()) {
            int[] p = q.poll();
            for (int d = 0; d < 4; d++) {
                int r = p[0] + dr[d], c = p[1] + dc[d];
                if (r < 0 || c < 0 || r >= R || c >= C) {
                    if (p[3] == 0) continue;
                    System.out.println(p[2] + 1);
                    return;
                }
                if (map[r][c] == '.' || (p[3] == 0 && map[r][c] == 'J')) {
                    map[r][c] = p[3] == 0 ? 'F' : 'J';
                    q.add(new int[]{r, c, p[2] + 1, p[3]});
                }
            }
        }
        System.out.println("IMPOSSIBLE");
    }
}
