import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        String[] map = new String[n];
        boolean[][][] visited = new boolean[n][m][(1 << 6) - 1];
        Queue<int[]> q = new LinkedList<>();
        for (int i = 0; i < n; i++) {
            map[i] = sc.next();
            int j = map[i].indexOf('0');
            if (j >= 0) {
                q.add(new int[]{i, j, 0, 0});
                visited[i][j][0] = true;
            }
        }
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        while (!q.isEmpty()) {
            int[] p = q.poll();
            for (int d = 0; d < 4; d++) {
                int x = p[0] + dx[d], y = p[1] + dy[d], key = p[2];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                char c = map[x].charAt(y);
                if (c == '1') {
                    System.out.println(p[3] + 1);
                    return;
                }
                if (c == '#' || (c >= 'A' && c <= 'F' && (key & (1 << (c - 'A'))) == 0)) continue;
                if (c >= 'a' && c <= 'f') key |= 1 << (c - 'a');
                if (visited[x][y][key]) continue;
                visited[x][y][key] = true;
                q.add(new int[]{x, y, key, p[3] + 1});
            }
        }
        System.out.println(-1);
    }
}
