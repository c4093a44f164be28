#include <bits/stdc++.h>
using namespace std;
double memo[301][301];
double go(int pairs, int known) {
  if (pairs == 0) return known;
  double& r = memo[pairs][known];
  if (r >= 0) return r;
  return r = 1 + go(pairs - 1, known) / 2 + go(pairs - 1, known + 1) / 2;
}
int main() {
  int isBottomUp, n;
  cin >> isBottomUp >> n;
  if (!isBottomUp) {
    for (int i = 0; i <= 300; i++)
      for (int j = 0; j <= 300; j++) memo[i][j] = -1;
    cout << go(n, 0);
    return 0;
  }
  vector<vector<double>> dp(301, vector<double>(302));
  for (int i = 0; i <= 300; i++)
    for (int j = 0; i + j <= 300; j++) {
      double hidden = 2 * i + j, e = 0;
      if (j > 0) e += j / hidden * (1 + dp[i][j - 1]);
      if (i > 0) {
        double p = 2 * i / hidden;
        e += p / (hidden - 1) * (1 + dp[i - 1][j]);
        e += p * j / (hidden - 1) * (2 + dp[i - 1][j]);
        if (i > 1) e += p * (2 * i - 2) / (hidden - 1) * (1 + dp[i - 2][j + 2]);
      }
      dp[i][j] = e;
    }
  cout << dp[n][0];
}
