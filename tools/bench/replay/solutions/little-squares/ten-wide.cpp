#include <bits/stdc++.h>
using namespace std;

int sg[1 << 20];

int calc(int mask) {
  if (sg[mask] != -1) return sg[mask];
  bool seen[32] = {};
  for (int i = 0; i < 20; i++) {
    if (mask >> i & 1) seen[calc(mask ^ 1 << i)] = true;
  }
  for (int i = 0; i < 9; i++) {
    int block = 3 << i | 3 << (i + 10);
    if ((mask & block) == block) seen[calc(mask ^ block)] = true;
  }
  int g = 0;
  while (seen[g]) g++;
  return sg[mask] = g;
}

class LittleSquares {
public:
  string winner(vector<string> state) {
    memset(sg, -1, sizeof sg);
    int x = 0;
    for (int r = 0; r < (int)state.size(); r += 2) {
      int mask = 0;
      for (int c = 0; c < (int)state[r].size(); c++) {
        if (state[r][c] == '.') mask |= 1 << c;
        if (state[r + 1][c] == '.') mask |= 1 << (c + 10);
      }
      x ^= calc(mask);
    }
    return x ? "first" : "second";
  }
};
