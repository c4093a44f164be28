#include <bits/stdc++.h>
using namespace std;

double memo[2501][1252];

double go(int rest, int known) {
  if (rest == 0) return 0;
  double& r = memo[rest][known];
  if (r > -0.5) return r;
  r = 0;
  double hidden = rest - known;
  double fresh = hidden - known;
  if (known > 0) r += known / hidden * (1 + go(rest - 2, known - 1));
  if (fresh > 0) {
    double p = fresh / hidden / (hidden - 1);
    r += p * (1 + go(rest - 2, known));
    r += p * known * (2 + go(rest - 2, known));
    if (fresh > 2) r += p * (fresh - 2) * (1 + go(rest, known + 2));
  }
  return r;
}

class PerfectMemory {
public:
  double getExpectation(int N, int M) {
    for (int i = 0; i <= N * M; i++) fill(memo[i], memo[i] + 1252, -1.0);
    return go(N * M, 0);
  }
};
