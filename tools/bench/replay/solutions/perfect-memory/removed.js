function getExpectation(N, M) {
  const n = (N * M) / 2;
  const e = [];
  for (let i = 0; i <= n; i++) e.push(new Float64Array(n + 3));
  for (let done = n - 1; done >= 0; done--) {
    for (let k = n - done; k >= 0; k--) {
      const u = 2 * (n - done) - k;
      const f = u - k;
      const second = Math.max(u - 1, 1);
      let v = (k / u) * (1 + e[done + 1][Math.max(k - 1, 0)]);
      v += (f / u / second) * (1 + e[done + 1][k]);
      v += (f / u / second) * k * (2 + e[done + 1][k]);
      v += (f / u / second) * (f - 2) * (1 + e[done][k + 2]);
      e[done][k] = v;
    }
  }
  return e[0][0];
}
