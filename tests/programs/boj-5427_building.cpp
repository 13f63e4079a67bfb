#include <bits/stdc++.h>
using namespace std;
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
int solve() {
    int w, h;
    cin >> w >> h;
    vector<string> a(h);
    queue<pair<int, int>> f, s;
    for (int i = 0; i < h; i++) {
        cin >> a[i];
        for (int j = 0; j < w; j++) {
            if (a[i][j] == '*') f.push({i, j});
            if (a[i][j] == '@') s.push({i, j});
        }
    }
    for (int t = 1; !s.empty(); t++) {
        for (int k = f.size(); k--; f.pop())
            for (int d = 0; d < 4; d++) {
                int x = f.front().first + dx[d], y = f.front().second + dy[d];
                if (x < 0 || y < 0 || x >= h || y >= w || a[x][y] == '#' || a[x][y] == '*') continue;
                a[x][y] = '*';
                f.push({x, y});
            }
        for (int k = s.size(); k--; s.pop())
            for (int d = 0; d < 4; d++) {
                int x = s.front().first + dx[d], y = s.front().second + dy[d];
                if (x < 0 || y < 0 || x >= h || y >= w || a[x][y] != '.') continue;
                if (x == 0 || y == 0 || x == h - 1 || y == w - 1) return t + 1;
                a[x][y] = '@';
                s.push({x, y});
            }
    }
    return -1;
}
int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) {
        int r = solve();
        if (r < 0) cout << "IMPOSSIBLE\n";
        else cout << r << "\n";
    }
}
