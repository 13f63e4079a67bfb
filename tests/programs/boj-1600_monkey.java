import java.io.*;
import java.util.*;

public class Main {
    static int[] dr = {1, -1, 0, 0, 1, 2, 2, 1, -1, -2, -2, -1};
    static int[] dc = {0, 0, 1, -1, 2, 1, -1, -2, -2, -1, 1, 2};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int k = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int w = Integer.parseInt(st.nextToken()), h = Integer.parseInt(st.nextToken());
        int[][] map = new int[h][w];
        for (int i = 0; i < h; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < w; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        boolean[][] visited = new boolean[h][w];
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[]{0, 0, k, 0});
        visited[0][0] = true;
        int answer = -1;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (cur[0] == h - 1 && cur[1] == w - 1) {
                answer = cur[3];
                break;
            }
            for (int d = 0; d < (cur[2] > 0 ? 12 : 4); d++) {
                int r = cur[0] + dr[d], c = cur[1] + dc[d];
                if (r < 0 || c < 0 || r >= h || c >= w || visited[r][c] || map[r][c] == 1) continue;
                visited[r][c] = true;
                q.offer(new int[]{r, c, d < 4 ? cur[2] : cur[2] - 1, cur[3] + 1});
            }
        }
        System.out.println(answer);
    }
}
