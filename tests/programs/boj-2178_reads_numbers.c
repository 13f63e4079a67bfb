#include <stdio.h>

int n, m, floor_at[102][102], cells[102][102], queue[10000][2], head, tail;

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) scanf("%d", &floor_at[r][c]);
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    cells[1][1] = queue[0][0] = queue[0][1] = tail = 1;
    for (; head < tail; head++)
        for (int d = 0; d < 4; d++) {
            int r = queue[head][0] + dr[d], c = queue[head][1] + dc[d];
            if (floor_at[r][c] != 1 || cells[r][c]) continue;
            cells[r][c] = cells[queue[head][0]][queue[head][1]] + 1;
            queue[tail][0] = r;
            queue[tail++][1] = c;
        }
    printf("%d\n", cells[n][m]);
}
