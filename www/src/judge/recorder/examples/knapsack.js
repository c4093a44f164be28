// The most value that fits in the knapsack.
// Input: n and the room, then n weights, then n values.
const text = require("fs").readFileSync(0, "utf8");
const [n, room, ...rest] = text.trim().split(/\s+/).map(Number);
const weight = rest.slice(0, n), value = rest.slice(n);
const dp = Array.from({ length: n + 1 }, () => Array(room + 1).fill(0));

for (let i = 1; i <= n; i++) {
    for (let w = 0; w <= room; w++) {
        let best = dp[i - 1][w];
        if (w >= weight[i - 1]) {
            best = Math.max(best, dp[i - 1][w - weight[i - 1]] + value[i - 1]);
        }
        dp[i][w] = best;
    }
}
console.log(dp[n][room]);
