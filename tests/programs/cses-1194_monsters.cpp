#include <bits/stdc++.h>
using namespace std;
const int INF = 1e9;
int n, m, mon[1000][1000], me[1000][1000], par[1000][1000];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
string g[1000];
bool ok(int x, int y) { return x >= 0 && y >= 0 && x < n && y < m && g[x][y] != '#'; }
int main() {
    cin >> n >> m;
    queue<pair<int, int>> q, a;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) {
            mon[i][j] = me[i][j] = INF;
            if (g[i][j] == 'M') mon[i][j] = 0, q.push({i, j});
            if (g[i][j] == 'A') me[i][j] = 0, a.push({i, j});
        }
    }
    for (; !q.empty(); q.pop()) {
        auto [x, y] = q.front();
        for (int d = 0; d < 4; d++) {
            int u = x + dx[d], v = y + dy[d];
            if (ok(u, v) && mon[u][v] == INF) mon[u][v] = mon[x][y] + 1, q.push({u, v});
        }
    }
    for (; !a.empty(); a.pop()) {
        auto [x, y] = a.front();
        if (x == 0 || y == 0 || x == n - 1 || y == m - 1) {
            string s;
            while (g[x][y] != 'A') {
                int d = par[x][y];
                s += "DURL"[d];
                x -= dx[d], y -= dy[d];
            }
            reverse(s.begin(), s.end());
            cout << "YES\n" << s.size() << "\n" << s << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int u = x + dx[d], v = y + dy[d];
            if (!ok(u, v) || me[u][v] != INF || me[x][y] + 1 > mon[u][v]) continue;
            me[u][v] = me[x][y] + 1;
            par[u][v] = d;
            a.push({u, v});
        }
    }
    cout << "NO\n";
}
