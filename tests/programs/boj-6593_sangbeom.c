#include <stdio.h>

char map[31][31][32];
int dist[31][31][31], q[30000][3];
int dz[] = {1, -1, 0, 0, 0, 0}, dy[] = {0, 0, 1, -1, 0, 0}, dx[] = {0, 0, 0, 0, 1, -1};

int main(void) {
    int L, R, C;
    while (scanf("%d %d %d", &L, &R, &C) == 3 && L) {
        int front = 0, rear = 1, ans = -1;
        for (int i = 0; i < L; i++)
            for (int j = 0; j < R; j++) {
                scanf("%s", map[i][j]);
                for (int k = 0; k < C; k++)
                    if (map[i][j][k] == 'S') {
                        q[0][0] = i; q[0][1] = j; q[0][2] = k;
                        dist[i][j][k] = 1;
                    }
            }
        while (front < rear) {
            int *p = q[front++];
            int now = dist[p[0]][p[1]][p[2]];
            if (map[p[0]][p[1]][p[2]] == 'E') { ans = now - 1; break; }
            for (int d = 0; d < 6; d++) {
                int z = p[0] + dz[d], y = p[1] + dy[d], x = p[2] + dx[d];
                if (z < 0 || y < 0 || x < 0 || z >= L || y >= R || x >= C) continue;
                if (map[z][y][x] == '#' || dist[z][y][x]) continue;
                dist[z][y][x] = now + 1;
                q[rear][0] = z; q[rear][1] = y; q[rear][2] = x;
                rear++;
            }
        }
        if (ans < 0) printf("Trapped!\n");
        else printf("Escaped in %d minute(s).\n", ans);
    }
    return 0;
}
