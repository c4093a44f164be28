#include <cstdio>

double dp[2501][1251];

double go(int rest, int known) {
  if (rest == 0) return 0;
  if (dp[rest][known] > 0) return dp[rest][known];
  int unseen = rest - known;
  double hit = 1.0 * known / unseen, turns = 1;
  if (known > 0) turns += hit * go(rest - 2, known - 1);
  if (known < unseen) {
    double each = (1 - hit) / (unseen - 1);
    double same = go(rest - 2, known);
    turns += each * same + each * known * (1 + same);
    int fresh = unseen - known - 2;
    if (fresh > 0) turns += each * fresh * go(rest, known + 2);
  }
  return dp[rest][known] = turns;
}

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  printf("%.10f\n", go(n * m, 0));
}
