const known = new Int8Array(1 << 20);

// It stores one more than the Grundy value, so that 0 can mean unknown.
function fill(free) {
  if (known[free] > 0) return;
  let seen = 0;
  for (let i = 0; i < 20; i++) {
    const square = i < 9 ? 3075 << i : 0;
    for (const cells of [1 << i, square]) {
      if (cells > 0 && (free & cells) === cells) {
        fill(free - cells);
        seen |= 1 << known[free - cells];
      }
    }
  }
  let g = 1;
  while ((seen >> g) & 1) g++;
  known[free] = g;
}

function winner(state) {
  let x = 0;
  for (let r = 0; r < state.length; r += 2) {
    let free = 0;
    for (let c = 0; c < state[r].length; c++) {
      if (state[r][c] === ".") free += 1 << c;
      if (state[r + 1][c] === ".") free += 1024 << c;
    }
    fill(free);
    x ^= known[free] - 1;
  }
  return x ? "first" : "second";
}
