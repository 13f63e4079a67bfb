#include <iostream>
#include <queue>
using namespace std;
struct P { int y, x, k, d; };
int K, W, H, a[200][200];
bool vis[200][200][31];
int dy[] = {0, 0, 1, -1, -2, -2, -1, -1, 1, 1, 2, 2};
int dx[] = {1, -1, 0, 0, -1, 1, -2, 2, -2, 2, -1, 1};
int bfs() {
    queue<P> q;
    q.push({0, 0, 0, 0});
    vis[0][0][0] = true;
    while (!q.empty()) {
        P p = q.front(); q.pop();
        for (int i = 0; i < 12; i++) {
            int y = p.y + dy[i], x = p.x + dx[i], k = p.k + (i >= 4);
            if (k > K || y < 0 || x < 0 || y >= H || x >= W) continue;
            if (a[y][x] || vis[y][x][k]) continue;
            if (y == H - 1 && x == W - 1) return p.d + 1;
            vis[y][x][k] = true;
            q.push({y, x, k, p.d + 1});
        }
    }
    return -1;
}
int main() {
    cin >> K >> W >> H;
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++) cin >> a[i][j];
    cout << bfs() << endl;
}
