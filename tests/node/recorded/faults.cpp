#include <bits/stdc++.h>
using namespace std;
int row[4], huge[5000][5000];
int down(int n) { return down(n + 1) + 1; }
int main() {
  int choice, zero = 0;
  cin >> choice;
  vector<int> list(3);
  row[1] = 5;
  if (choice == 1) for (;;) {}
  if (choice == 2) down(0);
  if (choice == 3) row[0] = choice / zero;
  if (choice == 4) row[choice] = 1;
  if (choice == 5) list[choice] = 1;
  if (choice == 6) row[0] = list[choice << 26];
  if (choice == 7) row[0] = list.at(choice);
  if (choice == 8) while (true) cout << "again";
  if (choice == 9) list.resize(1 << 28);
  if (choice == 10) assert(zero);
  if (choice == 11) memset(huge, -1, sizeof huge), huge[4999][1] = 2;
  if (choice == 12) row[zero - 1] += 0 * list[zero - 1];
}
