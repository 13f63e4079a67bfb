#include <stdio.h>
#include <string.h>

int wall[102][102], least[102][102];

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int w, h;
    scanf("%d %d", &w, &h);
    for (int y = 1; y <= h; y++)
        for (int x = 1; x <= w; x++) scanf("%1d", &wall[y][x]);
    memset(least, 0x3f, sizeof least);
    least[1][1] = 0;
    for (int changed = 1; changed--;)
        for (int y = 1; y <= h; y++)
            for (int x = 1; x <= w; x++) {
                int around[] = {least[y - 1][x], least[y][x - 1], least[y + 1][x], least[y][x + 1]};
                for (int d = 0; d < 4; d++)
                    if (around[d] + wall[y][x] < least[y][x]) least[y][x] = around[d] + wall[y][x], changed = 1;
            }
    printf("%d\n", least[h][w]);
}
