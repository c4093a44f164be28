// The most value that fits in the knapsack.
// Input: n and the room, then n weights, then n values.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, room;
    cin >> n >> room;
    vector<int> weight(n), value(n);
    for (int& one : weight) cin >> one;
    for (int& one : value) cin >> one;
    vector<vector<int>> dp(n + 1, vector<int>(room + 1));

    for (int i = 1; i <= n; i++) {
        for (int w = 0; w <= room; w++) {
            int best = dp[i - 1][w];
            if (w >= weight[i - 1]) {
                best = max(best, dp[i - 1][w - weight[i - 1]] + value[i - 1]);
            }
            dp[i][w] = best;
        }
    }
    cout << dp[n][room] << "\n";
}
