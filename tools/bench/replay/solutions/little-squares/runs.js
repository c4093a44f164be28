function winner(state) {
  const g = new Array(11).fill(0);
  for (let n = 1; n <= 10; n++) {
    const seen = new Set();
    for (let i = 0; i < n; i++) seen.add(g[i] ^ g[n - 1 - i] ^ 1);
    for (let i = 0; i + 2 <= n; i++) seen.add(g[i] ^ g[n - 2 - i]);
    while (seen.has(g[n])) g[n]++;
  }
  let x = 0;
  for (let r = 0; r < state.length; r += 2) {
    let run = 0;
    for (let c = 0; c < state[r].length; c++) {
      const free = (state[r][c] === ".") + (state[r + 1][c] === ".");
      if (free === 2) {
        run++;
      } else {
        x ^= g[run] ^ free;
        run = 0;
      }
    }
    x ^= g[run];
  }
  return x === 0 ? "second" : "first";
}
