const text = require("node:fs").readFileSync(0, "utf8");
const [a, b] = text.split("\n");
const row = () => Array(b.length + 1).fill(0);
const dp = Array.from({ length: a.length + 1 }, row);

for (let i = 1; i <= a.length; i++) {
  for (let j = 1; j <= b.length; j++) {
    if (a[i - 1] === b[j - 1]) {
      dp[i][j] = dp[i - 1][j - 1] + 1;
    } else {
      dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]);
    }
  }
}
console.log(dp[a.length][b.length]);
