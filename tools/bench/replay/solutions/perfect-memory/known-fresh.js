function getExpectation(N, M) {
  const n = (N * M) / 2;
  const dp = Array.from({ length: n + 3 }, () => new Array(n + 1).fill(0));
  for (let a = 0; a <= n; a++) {
    for (let b = 0; a + b <= n; b++) {
      const t = 2 * a + b;
      if (b > 0) dp[b][a] += (b / t) * (dp[b - 1][a] + 1);
      if (a > 0) {
        const p = (2 * a) / t / (t - 1);
        dp[b][a] += p * (dp[b][a - 1] + 1);
        dp[b][a] += p * b * (dp[b][a - 1] + 2);
        if (a > 1) dp[b][a] += p * (2 * a - 2) * (dp[b + 2][a - 2] + 1);
      }
    }
  }
  return dp[0][n];
}
