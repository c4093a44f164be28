function grundy(mask, w, memo) {
  if (memo[mask] !== -1) return memo[mask];
  const seen = new Array(32).fill(false);
  for (let i = 0; i < 2 * w; i++) {
    if (((mask >> i) & 1) === 0) seen[grundy(mask | (1 << i), w, memo)] = true;
  }
  for (let i = 0; i + 1 < w; i++) {
    const block = (3 << i) | (3 << (i + w));
    if ((mask & block) === 0) seen[grundy(mask | block, w, memo)] = true;
  }
  let g = 0;
  while (seen[g]) g++;
  memo[mask] = g;
  return g;
}

function winner(state) {
  const w = state[0].length;
  const memo = new Int8Array(1 << (2 * w)).fill(-1);
  let x = 0;
  for (let r = 0; r < state.length; r += 2) {
    let mask = 0;
    for (let c = 0; c < w; c++) {
      if (state[r][c] === "#") mask |= 1 << c;
      if (state[r + 1][c] === "#") mask |= 1 << (c + w);
    }
    x ^= grundy(mask, w, memo);
  }
  return x !== 0 ? "first" : "second";
}
