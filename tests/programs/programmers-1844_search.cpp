#include <vector>
using namespace std;

int best, n, m;
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

void dfs(vector<vector<int>>& maps, int x, int y, int cnt) {
    if (x == n - 1 && y == m - 1) {
        if (best == -1 || cnt < best) best = cnt;
        return;
    }
    maps[x][y] = 0;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx >= 0 && ny >= 0 && nx < n && ny < m && maps[nx][ny]) dfs(maps, nx, ny, cnt + 1);
    }
    maps[x][y] = 1;
}

int solution(vector<vector<int> > maps)
{
    n = maps.size();
    m = maps[0].size();
    best = -1;
    dfs(maps, 0, 0, 1);
    return best;
}
