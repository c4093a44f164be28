function getExpectation(N, M) {
  const n = (N * M) / 2;
  const P = Array.from({ length: n + 1 }, () => new Array(n + 3).fill(0));
  const E = Array.from({ length: n + 1 }, () => new Array(n + 3).fill(0));
  P[0][0] = 1;
  function push(r, k, toR, toK, chance, cost) {
    P[toR][toK] += P[r][k] * chance;
    E[toR][toK] += (E[r][k] + cost * P[r][k]) * chance;
  }
  for (let r = 0; r < n; r++) {
    for (let k = 0; k <= n - r; k++) {
      const u = 2 * (n - r) - k;
      const f = u - k;
      if (k > 0) push(r, k, r + 1, k - 1, k / u, 1);
      if (f > 0) {
        push(r, k, r + 1, k, f / u / (u - 1), 1);
        push(r, k, r + 1, k, (f * k) / u / (u - 1), 2);
        push(r, k, r, k + 2, (f * (f - 2)) / u / (u - 1), 1);
      }
    }
  }
  return E[n][0];
}
