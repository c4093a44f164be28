function getExpectation(N, M) {
  const n = (N * M) / 2;
  const prob = Array.from({ length: n + 1 }, () => new Array(n + 3).fill(0));
  prob[n][0] = 1;
  let turns = 0;
  for (let a = n; a >= 0; a--) {
    for (let b = n - a; b >= 0; b--) {
      const t = 2 * a + b;
      if (t === 0) continue;
      const here = prob[a][b];
      turns += here;
      if (b > 0) prob[a][b - 1] += (here * b) / t;
      if (a > 0) {
        const p = (here * 2 * a) / t / (t - 1);
        prob[a - 1][b] += p * (b + 1);
        turns += p * b;
        if (a > 1) prob[a - 2][b + 2] += p * (2 * a - 2);
      }
    }
  }
  return turns;
}
