#include <bits/stdc++.h>
using namespace std;
int n, m, id[1000][1000], dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
string a[1000];
vector<int> sz(1);
bool in(int x, int y) { return x >= 0 && y >= 0 && x < n && y < m; }
int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> a[i];
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (a[i][j] == '1' || id[i][j]) continue;
            int cnt = 0;
            id[i][j] = sz.size();
            q.push({i, j});
            while (!q.empty()) {
                auto p = q.front(); q.pop();
                cnt++;
                for (int d = 0; d < 4; d++) {
                    int x = p.first + dx[d], y = p.second + dy[d];
                    if (!in(x, y) || a[x][y] == '1' || id[x][y]) continue;
                    id[x][y] = sz.size();
                    q.push({x, y});
                }
            }
            sz.push_back(cnt);
        }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (a[i][j] == '0') { cout << 0; continue; }
            set<int> s;
            for (int d = 0; d < 4; d++)
                if (in(i + dx[d], j + dy[d])) s.insert(id[i + dx[d]][j + dy[d]]);
            int sum = 0;
            for (int g : s) sum += sz[g];
            cout << sum % 10 + 1;
        }
        cout << '\n';
    }
}
