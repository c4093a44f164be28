#include <bits/stdc++.h>
using namespace std;

class LittleSquares {
  map<pair<int, int>, int> memo;

  int grundy(int up, int down) {
    if (memo.count({up, down})) return memo[{up, down}];
    set<int> s;
    for (int b = 1; b <= (up | down); b *= 2) {
      if (up & b) s.insert(grundy(up - b, down));
      if (down & b) s.insert(grundy(up, down - b));
      if ((up & down & 3 * b) == 3 * b) s.insert(grundy(up - 3 * b, down - 3 * b));
    }
    int g = 0;
    while (s.count(g)) g++;
    return memo[{up, down}] = g;
  }

public:
  string winner(vector<string> state) {
    vector<int> rows;
    for (string row : state) {
      int m = 0;
      for (char c : row) m = m * 2 + (c == '.');
      rows.push_back(m);
    }
    int x = 0;
    for (int i = 0; i < (int)rows.size(); i += 2) x ^= grundy(rows[i], rows[i + 1]);
    return x ? "first" : "second";
  }
};
