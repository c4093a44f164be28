// The longest common subsequence of two words.
const text = require("fs").readFileSync(0, "utf8");
const [a, b] = text.trim().split(/\s+/);
const n = a.length, m = b.length;
const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));

for (let i = 1; i <= n; i++) {
    for (let j = 1; j <= m; j++) {
        if (a[i - 1] === b[j - 1]) {
            dp[i][j] = dp[i - 1][j - 1] + 1;
        } else {
            dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]);
        }
    }
}
console.log(dp[n][m]);
