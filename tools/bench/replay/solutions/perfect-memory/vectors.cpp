#include <cstdio>
#include <vector>
using namespace std;

int main() {
  int N, M;
  scanf("%d %d", &N, &M);
  int cards = N * M;
  vector<vector<double>> f(cards / 2 + 3, vector<double>(cards + 1, 0));
  for (int u = 1; u <= cards; u++) {
    for (int k = u % 2; k <= u && u + k <= cards; k += 2) {
      double x = u - k;
      f[k][u] = 1;
      if (k > 0) f[k][u] += 1.0 * k / u * f[k - 1][u - 1];
      if (x > 0) f[k][u] += x / u / (u - 1) * (k + (k + 1) * f[k][u - 2] + (x - 2) * f[k + 2][u - 2]);
    }
  }
  printf("%.12f\n", f[0][cards]);
}
