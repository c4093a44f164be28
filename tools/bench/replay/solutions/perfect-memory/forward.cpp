#include <bits/stdc++.h>
using namespace std;

class PerfectMemory {
public:
  double getExpectation(int N, int M) {
    int n = N * M / 2;
    vector<vector<double>> dp(n + 1, vector<double>(n + 3));
    dp[n][0] = 1;
    double ans = 0;
    for (int p = n; p > 0; p--) {
      for (int k = 0; k <= p; k++) {
        double u = 2 * p - k;
        double f = u - k;
        ans += dp[p][k];
        if (k > 0) dp[p - 1][k - 1] += dp[p][k] * k / u;
        if (f > 0) {
          double q = dp[p][k] * f / u / (u - 1);
          dp[p - 1][k] += q * (k + 1);
          dp[p][k + 2] += q * (f - 2);
          ans += q * k;
        }
      }
    }
    return ans;
  }
};
