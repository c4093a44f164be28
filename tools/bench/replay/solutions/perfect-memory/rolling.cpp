#include <bits/stdc++.h>
using namespace std;

double dp[3][1260];

class PerfectMemory {
public:
  double getExpectation(int N, int M) {
    int n = N * M / 2;
    for (int a = 0; a <= n; a++) {
      for (int b = 0; a + b <= n; b++) {
        double t = 2 * a + b;
        double e = 0;
        if (b > 0) e += b / t * (dp[a % 3][b - 1] + 1);
        if (a > 0) e += 2 * a / t / (t - 1) * ((b + 1) * dp[(a - 1) % 3][b] + 2 * b + 1);
        if (a > 1) e += 2 * a / t / (t - 1) * (2 * a - 2) * (dp[(a - 2) % 3][b + 2] + 1);
        dp[a % 3][b] = e;
      }
    }
    return dp[n % 3][0];
  }
};
