#include <bits/stdc++.h>
using namespace std;
struct S { int x, y, b; };
int n, m, k, best[1000][1000];
string a[1000];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m >> k;
    for (int i = 0; i < n; i++) {
        cin >> a[i];
        fill(best[i], best[i] + m, k + 1);
    }
    vector<S> cur = {{0, 0, 0}};
    best[0][0] = 0;
    for (int t = 1; !cur.empty(); t++) {
        vector<S> nxt;
        for (S s : cur) {
            if (s.x == n - 1 && s.y == m - 1) { cout << t; return 0; }
            bool stay = false;
            for (int d = 0; d < 4; d++) {
                int x = s.x + dx[d], y = s.y + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                int b = s.b + (a[x][y] == '1');
                if (b >= best[x][y]) continue;
                if (a[x][y] == '1' && t % 2 == 0) { stay = true; continue; }
                best[x][y] = b;
                nxt.push_back({x, y, b});
            }
            if (stay) nxt.push_back(s);
        }
        cur.swap(nxt);
    }
    cout << -1;
}
