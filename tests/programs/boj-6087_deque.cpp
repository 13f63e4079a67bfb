#include <bits/stdc++.h>
using namespace std;
int w, h, dist[100][100][4], dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
string a[100];
int main() {
    cin >> w >> h;
    vector<pair<int, int>> c;
    for (int i = 0; i < h; i++) {
        cin >> a[i];
        for (int j = 0; j < w; j++)
            if (a[i][j] == 'C') c.push_back({i, j});
    }
    memset(dist, -1, sizeof dist);
    deque<array<int, 4>> q;
    for (int d = 0; d < 4; d++) q.push_back({c[0].first, c[0].second, d, 0});
    while (!q.empty()) {
        auto [x, y, d, k] = q.front();
        q.pop_front();
        if (x < 0 || y < 0 || x >= h || y >= w || a[x][y] == '*' || dist[x][y][d] >= 0) continue;
        dist[x][y][d] = k;
        if (make_pair(x, y) == c[1]) { cout << k << '\n'; break; }
        q.push_front({x + dx[d], y + dy[d], d, k});
        q.push_back({x, y, (d + 1) % 4, k + 1});
        q.push_back({x, y, (d + 3) % 4, k + 1});
    }
}
