function getExpectation(N, M) {
  const dp = Array.from({ length: N * M + 1 }, () => new Array(N * M + 1).fill(-1));
  function go(r, k) {
    if (r === 0) return 0;
    if (dp[r][k] >= 0) return dp[r][k];
    const hidden = r - k;
    const p = k / hidden;
    let e = 0;
    if (k > 0) e += p * (1 + go(r - 2, k - 1));
    if (hidden > k) {
      const q = (1 - p) / (hidden - 1);
      e += q * (1 + go(r - 2, k));
      e += q * k * (2 + go(r - 2, k));
      if (hidden - k > 2) e += q * (hidden - k - 2) * (1 + go(r, k + 2));
    }
    dp[r][k] = e;
    return e;
  }
  return go(N * M, 0);
}
