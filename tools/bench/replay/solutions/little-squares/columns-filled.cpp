#include <bits/stdc++.h>
using namespace std;

class LittleSquares {
public:
  string winner(vector<string> state) {
    int w = state[0].size();
    int full = (1 << 2 * w) - 1;
    vector<int> g(full + 1);
    for (int m = full; m >= 0; m--) {
      int seen = 0;
      for (int i = 0; i < 2 * w; i++) {
        if (!(m >> i & 1)) seen |= 1 << g[m | 1 << i];
      }
      for (int c = 0; c + 1 < w; c++) {
        if (!(m >> 2 * c & 15)) seen |= 1 << g[m | 15 << 2 * c];
      }
      g[m] = __builtin_ctz(~seen);
    }
    int x = 0;
    for (int r = 0; r < (int)state.size(); r += 2) {
      int m = 0;
      for (int i = 0; i < 2 * w; i++) {
        if (state[r + i % 2][i / 2] == '#') m |= 1 << i;
      }
      x ^= g[m];
    }
    return x ? "first" : "second";
  }
};
