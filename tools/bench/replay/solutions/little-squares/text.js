const memo = new Map();

function fill(row, at, size) {
  return row.slice(0, at) + "#".repeat(size) + row.slice(at + size);
}

function value(top, bottom) {
  const key = `${top}/${bottom}`;
  if (memo.has(key)) return memo.get(key);
  const seen = new Set();
  for (let c = 0; c < top.length; c++) {
    if (top[c] === ".") seen.add(value(fill(top, c, 1), bottom));
    if (bottom[c] === ".") seen.add(value(top, fill(bottom, c, 1)));
    if (top.startsWith("..", c) && bottom.startsWith("..", c)) seen.add(value(fill(top, c, 2), fill(bottom, c, 2)));
  }
  let mex = 0;
  while (seen.has(mex)) mex++;
  memo.set(key, mex);
  return mex;
}

function winner(state) {
  let x = 0;
  for (let r = 0; r < state.length; r += 2) x ^= value(state[r], state[r + 1]);
  return x ? "first" : "second";
}
