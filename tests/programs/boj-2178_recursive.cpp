#include <cstdio>

int n, m, best = 1e9, a[102][102];

void go(int y, int x, int length) {
    if (y == n && x == m) {
        if (length < best) best = length;
        return;
    }
    if (!a[y][x]) return;
    a[y][x] = 0;
    go(y, x + 1, length + 1);
    go(y + 1, x, length + 1);
    go(y, x - 1, length + 1);
    go(y - 1, x, length + 1);
}

int main() {
    scanf("%d %d", &n, &m);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++) scanf("%1d", &a[y][x]);
    go(1, 1, 1);
    printf("%d", best);
}
