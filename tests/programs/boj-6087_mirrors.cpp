#include <bits/stdc++.h>
using namespace std;
typedef tuple<int, int, int, int> T;
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
int main() {
    int w, h;
    cin >> w >> h;
    vector<string> a(h);
    vector<pair<int, int>> c;
    for (int i = 0; i < h; i++) {
        cin >> a[i];
        for (int j = 0; j < w; j++)
            if (a[i][j] == 'C') c.push_back({i, j});
    }
    vector<vector<int>> dist(h, vector<int>(w, 1e9));
    priority_queue<T, vector<T>, greater<T>> pq;
    pq.push(T(0, c[0].first, c[0].second, -1));
    dist[c[0].first][c[0].second] = 0;
    while (!pq.empty()) {
        int cost, x, y, dir;
        tie(cost, x, y, dir) = pq.top();
        pq.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d], nc = cost + (dir != -1 && dir != d);
            if (nx < 0 || ny < 0 || nx >= h || ny >= w || a[nx][ny] == '*') continue;
            if (nc < dist[nx][ny]) {
                dist[nx][ny] = nc;
                pq.push(T(nc, nx, ny, d));
            }
        }
    }
    cout << dist[c[1].first][c[1].second];
}
