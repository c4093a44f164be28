const best = [];
const visited = [];

function visit(singles, doubles) {
  if (visited[singles][doubles]) return;
  visited[singles][doubles] = 1;
  const all = singles + doubles;
  if (all === 0) return;
  if (singles > 0) {
    visit(singles - 1, doubles);
    best[singles][doubles] += (singles / all) * (best[singles - 1][doubles] + 1);
  }
  if (doubles > 0) {
    const p = doubles / all / (all - 1);
    visit(singles, doubles - 2);
    best[singles][doubles] += p * ((singles + 1) * best[singles][doubles - 2] + 2 * singles + 1);
    if (doubles > 2) {
      visit(singles + 2, doubles - 4);
      best[singles][doubles] += p * (doubles - 2) * (best[singles + 2][doubles - 4] + 1);
    }
  }
}

function getExpectation(N, M) {
  for (let i = 0; i <= (N * M) / 2; i++) {
    best[i] = new Float64Array(N * M + 1);
    visited[i] = new Int8Array(N * M + 1);
  }
  visit(0, N * M);
  return best[0][N * M];
}
