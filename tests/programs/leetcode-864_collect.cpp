class Solution {
public:
    int shortestPathAllKeys(vector<string>& grid) {
        int m = grid.size(), n = grid[0].size(), total = 0;
        bool seen[30][30][7] = {};
        queue<vector<int>> q;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                if (islower(grid[i][j])) total++;
                if (grid[i][j] == '@') {
                    q.push({i, j, 0, 0});
                    seen[i][j][0] = true;
                }
            }
        int dir[] = {0, 1, 0, -1, 0};
        while (!q.empty()) {
            auto p = q.front();
            q.pop();
            for (int d = 0; d < 4; d++) {
                int x = p[0] + dir[d], y = p[1] + dir[d + 1], keys = p[2];
                if (x < 0 || y < 0 || x >= m || y >= n || grid[x][y] == '#') continue;
                char c = grid[x][y];
                if (isupper(c) && !(keys >> (c - 'A') & 1)) continue;
                if (islower(c)) keys |= 1 << (c - 'a');
                int cnt = __builtin_popcount(keys);
                if (cnt == total) return p[3] + 1;
                if (seen[x][y][cnt]) continue;
                seen[x][y][cnt] = true;
                q.push({x, y, keys, p[3] + 1});
            }
        }
        return -1;
    }
};
