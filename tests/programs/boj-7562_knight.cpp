#include <bits/stdc++.h>
using namespace std;
int n, dist[301][301];
int dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
queue<pair<int, int>> q;
int bfs(int sx, int sy, int ex, int ey) {
    memset(dist, 0, sizeof dist);
    dist[sx][sy] = 1;
    q.push({sx, sy});
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        if (x == ex && y == ey) return dist[x][y] - 1;
        for (int i = 0; i < 8; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= n || dist[nx][ny]) continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }
    return 0;
}
int main() {
    int t;
    cin >> t;
    while (t--) {
        int a, b, c, d;
        cin >> n >> a >> b >> c >> d;
        cout << bfs(a, b, c, d) << "\n";
    }
}
