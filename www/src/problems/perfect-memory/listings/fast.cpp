// Reads: rows cols  // @stdin
#include <cmath>
#include <cstdio>  // @stdin

double E(double pairs) {  // @idea
  double slope = 3 - 2 * log(2);  // @line
  double line = slope * pairs + 0.875 - 2 * log(2);  // @line
  if (pairs >= 100000) return line;
  if (pairs == 1) return 1;
  double before = 1, last = 8.0 / 3;  // @start
  // Each value follows from the two before it.
  for (double n = 3; n <= pairs; n++) {
    double m = 2*n - 3;
    double a = m * (8*n*n*n - 22*n*n - 25*n + 21);
    double b = 2 * (n - 1) * m * (2*n*n - 3*n - 3);
    double g = 68*n*n*n - 346*n*n + 502*n - 207;
    double d = 3 * m * (2*n - 1) * (2*n*n - 7*n + 2);
    double value = (a * last + b * before + g) / d;  // @term
    before = last, last = value;  // @term
  }
  return last;  // @answer
}

// @topcoder
class PerfectMemory {
public:
  double getExpectation(int N, int M) {
    return E(N * M / 2);
  }
};
// @stdin
int main() {
  double rows, cols;
  if (scanf("%lf %lf", &rows, &cols) != 2) return 1;
  printf("%.12f\n", E(rows * cols / 2));
}
