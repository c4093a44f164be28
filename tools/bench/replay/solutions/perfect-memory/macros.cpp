#include <bits/stdc++.h>
using namespace std;
#define REP(i, n) for (int i = 0; i < (n); i++)

double dp[1260][1260];

class PerfectMemory {
public:
  double getExpectation(int N, int M) {
    int n = N * M / 2;
    REP(two, n + 1) REP(one, n + 1 - two) {
      double all = 2 * two + one;
      double e = 0;
      if (one) e += one / all * (dp[two][one - 1] + 1);
      if (two) {
        double p = 2 * two / all / (all - 1);
        e += p * (dp[two - 1][one] + 1);
        e += p * one * (dp[two - 1][one] + 2);
        if (two >= 2) e += p * (2 * two - 2) * (dp[two - 2][one + 2] + 1);
      }
      dp[two][one] = e;
    }
    return dp[n][0];
  }
};
