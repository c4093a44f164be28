// Fills tables in the ways that contest code does, and then prints each cell as "name indices value".
#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
#define all(v) (v).begin(), (v).end()
typedef long long ll;
template <class T> bool chmax(T& a, const T& b) { return a < b ? a = b, true : false; }

double memo[4][5];
long big[3] = {1L << 40, -2};
signed char small[6];
char word[8];
long double wide[2];
vector<int> adj[3];
map<pair<int, int>, double> byPair;
map<tuple<int, char, ll>, int> byTuple;
unordered_map<string, int> byName;
map<vector<int>, int> byRows;
map<int, vector<int>> groups;
set<char> letters;
array<array<short, 2>, 2> square;
struct Point { char tag; double x; } points[2];

struct Sets {
  vector<int> up;
  Sets(int n) : up(n) { iota(all(up), 0); }
  int find(int x) { return up[x] == x ? x : up[x] = find(up[x]); }
};

vector<int> squares(int n) {
  vector<int> made;
  rep(i, n) made.push_back(i * i);
  return made;
}

void show() {}
template <class T> void cell(const char* name, string indices, T value) { cout << name << " " << indices << " " << value << "\n"; }
#define ROW(v, n) rep(i, n) cell(#v, to_string(i), +v[i])
#define GRID(v, n, m) rep(i, n) rep(j, m) cell(#v, to_string(i) + "," + to_string(j), +v[i][j])

int main() {
  int n, m;
  scanf("%d", &n);
  cin >> m;
  int given[n], grid[n][m];
  rep(i, n) cin >> given[i];
  scanf("%s", word);
  sort(given, given + n, [](int a, int b) { return a > b; });
  rep(i, n) rep(j, m) grid[i][j] = given[i] * j;
  swap(grid[0][1], grid[2][3]);

  fill(&memo[0][0], &memo[0][0] + 13, -1);
  rep(j, 5) memo[0][j] = j / 2.0;
  double& r = memo[2][1];
  r = max(memo[0][3], memo[0][1]);
  chmax(memo[3][4], r);
  swap(memo[1], memo[2]);
  memset(small + 1, -1, 4);
  big[2] = big[0] * 3;
  wide[1] = -1.5L;

  vector<ll> prev(m, 1), next(m);
  rep(i, n) {
    partial_sum(all(prev), next.begin());
    swap(prev, next);
  }
  vector<vector<int>> rows(3, vector<int>(2, 7));
  rows[1] = squares(4);
  rows[2].clear();
  rows.push_back({3, 1, 2});
  rows[0].resize(3, 9);
  rows[0].swap(rows[1]);
  sort(all(rows));
  auto copied = rows[1];
  reverse(all(copied));
  copied.pop_back();
  for (int& x : copied) x++;
  copy(given, given + 2, back_inserter(copied));
  copied.erase(copied.begin());
  ranges::sort(copied);
  rep(i, 5) adj[i % 3].emplace_back(i);
  tie(adj[0][0], m) = make_pair(8, m);
  vector<bool> seen(40);
  fill(seen.begin(), seen.begin() + 3, true);
  seen[35] = seen[1];
  seen[2].flip();

  byPair[{1, -2}] = 0.5;
  byPair.insert({{3, 4}, 2});
  byPair[{9, 9}]++;
  byPair.erase({9, 9});
  for (auto& [key, value] : byPair) value *= 3;
  byTuple[{1, 'x', 1LL << 35}] = 4;
  byName["a rather long name"] += 2;
  byName.emplace("b", 5);
  byName.find("b")->second++;
  byRows[{1, 2}] = byName.count("c") + 1;
  groups[7].push_back(6);
  for (char c : string("abca")) letters.insert(c);
  letters.erase(letters.begin());
  square[1].fill(3);
  points[1] = {'p', 2.5};
  points[0] = points[1];
  vector<string> board = {"..", "................"};
  board[0][1] = '#';
  for (char& c : board[1]) c = 'o';
  board[0] += "!";
  Sets sets(4);
  sets.up[3] = 2, sets.up[2] = 1, sets.find(3);
  auto& up = sets.up;

  show();
  ROW(given, n); ROW(big, 3); ROW(small, 6); ROW(wide, 2); ROW(prev, m); ROW(next, m); ROW(copied, copied.size()); ROW(up, 4);
  GRID(grid, n, m); GRID(memo, 4, 5); GRID(rows, rows.size(), rows[i].size()); GRID(adj, 3, adj[i].size()); GRID(square, 2, 2);
  rep(i, 8) word[i] ? cell("word", to_string(i), word[i]) : cell("word", to_string(i), 0);
  rep(i, 40) cell("seen", to_string(i), seen[i] ? "true" : "false");
  rep(i, 2) cell("board", to_string(i), board[i]), cell("points.tag", to_string(i), points[i].tag), cell("points.x", to_string(i), points[i].x);
  for (auto [key, value] : byPair) cell("byPair", to_string(key.first) + "," + to_string(key.second), value);
  for (auto [key, value] : byTuple) cell("byTuple", to_string(get<0>(key)) + "," + get<1>(key) + "," + to_string(get<2>(key)), value);
  for (auto [key, value] : byName) cell("byName", key, value);
  for (auto [key, value] : byRows) cell("byRows", to_string(key[0]) + "," + to_string(key[1]), value);
  for (auto [key, value] : groups) cell("groups", to_string(key) + ",0", value[0]);
  for (char c : letters) cell("letters", string(1, c), "true");
}
