#include <algorithm>
#include <cstdio>
using namespace std;
int dp[126][126];
int main() {
    int n, tc = 0;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                scanf("%d", &dp[i][j]);
                if (i && j) dp[i][j] += min(dp[i - 1][j], dp[i][j - 1]);
                else if (i) dp[i][j] += dp[i - 1][j];
                else if (j) dp[i][j] += dp[i][j - 1];
            }
        printf("Problem %d: %d\n", ++tc, dp[n - 1][n - 1]);
    }
}
