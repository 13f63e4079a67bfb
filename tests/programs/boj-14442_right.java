import java.util.*;

public class Main {
    record State(int r, int c, int used, int length) {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        String[] map = new String[n];
        for (int i = 0; i < n; i++) map[i] = in.next();
        boolean[][][] seen = new boolean[n][m][k + 1];
        Queue<State> queue = new LinkedList<>(List.of(new State(0, 0, 0, 1)));
        int[] turn = {0, 1, 0, -1, 0};
        while (!queue.isEmpty()) {
            State s = queue.poll();
            if (s.r == n - 1 && s.c == m - 1) {
                System.out.println(s.length);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int r = s.r + turn[d], c = s.c + turn[d + 1];
                if (r < 0 || c < 0 || r >= n || c >= m) continue;
                int used = s.used + map[r].charAt(c) - '0';
                if (used > k || seen[r][c][used]) continue;
                seen[r][c][used] = true;
                queue.add(new State(r, c, used, s.length + 1));
            }
        }
        System.out.println(-1);
    }
}
