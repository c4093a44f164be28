function getExpectation(N, M) {
  const n = (N * M) / 2;
  const dp = [new Array(n + 3).fill(0), new Array(n + 3).fill(0)];
  for (let p = 1; p <= n; p++) {
    const cur = p % 2;
    const pre = 1 - cur;
    for (let k = p; k >= 0; k--) {
      const u = 2 * p - k;
      const f = u - k;
      let v = 1;
      if (k > 0) v += (k / u) * dp[pre][k - 1];
      if (f > 0) v += (f / u / (u - 1)) * (k + (k + 1) * dp[pre][k] + (f - 2) * dp[cur][k + 2]);
      dp[cur][k] = v;
    }
  }
  return dp[n % 2][0];
}
