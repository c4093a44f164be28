function getExpectation(N, M) {
  const memo = {};
  function flips(pairs, known) {
    if (pairs === 0) return 0;
    const key = pairs * 2000 + known;
    if (memo[key] !== undefined) return memo[key];
    const u = 2 * pairs - known;
    const f = u - known;
    let v = 2;
    if (known > 0) v += (known / u) * flips(pairs - 1, known - 1);
    if (f > 0) v += (f / u / (u - 1)) * (2 * known + (known + 1) * flips(pairs - 1, known));
    if (f > 2) v += (f / u / (u - 1)) * (f - 2) * flips(pairs, known + 2);
    memo[key] = v;
    return v;
  }
  const total = flips((N * M) / 2, 0);
  return total / 2;
}
