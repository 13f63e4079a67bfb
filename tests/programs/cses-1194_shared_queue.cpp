#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int main() {
    int n, m;
    cin >> n >> m;
    string g, row, names = "LURD";
    for (int i = 0; i < n; i++) cin >> row, g += row;
    int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};
    vector<int> q;
    for (int i = 0; i < n * m; i++)
        if (g[i] == 'M') q.push_back(i);
    q.push_back(g.find('A'));
    for (size_t i = 0; i < q.size(); i++) {
        int p = q[i], r = p / m, c = p % m;
        if (g[p] != 'M' && (r == 0 || c == 0 || r == n - 1 || c == m - 1)) {
            string path;
            while (g[p] != 'A') {
                int d = names.find(g[p]);
                path += g[p];
                p -= dr[d] * m + dc[d];
            }
            reverse(path.begin(), path.end());
            cout << "YES\n" << path.size() << '\n' << path << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int x = r + dr[d], y = c + dc[d];
            if (x < 0 || y < 0 || x >= n || y >= m || g[x * m + y] != '.') continue;
            g[x * m + y] = g[p] == 'M' ? 'M' : names[d];
            q.push_back(x * m + y);
        }
    }
    cout << "NO\n";
}
