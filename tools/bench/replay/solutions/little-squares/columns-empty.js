function winner(state) {
  const w = state[0].length;
  const sg = new Int8Array(1 << (2 * w));
  for (let m = 1; m < sg.length; m++) {
    let seen = 0;
    for (let i = 0; i < 2 * w; i++) {
      if ((m >> i) & 1) seen |= 1 << sg[m ^ (1 << i)];
      if (i % 2 === 0 && ((m >> i) & 15) === 15) seen |= 1 << sg[m ^ (15 << i)];
    }
    let g = 0;
    while ((seen >> g) & 1) g++;
    sg[m] = g;
  }
  let x = 0;
  for (let r = 0; r < state.length; r += 2) {
    let m = 0;
    for (let c = 0; c < w; c++) {
      m = m * 2 + (state[r][c] === "." ? 1 : 0);
      m = m * 2 + (state[r + 1][c] === "." ? 1 : 0);
    }
    x ^= sg[m];
  }
  return x > 0 ? "first" : "second";
}
