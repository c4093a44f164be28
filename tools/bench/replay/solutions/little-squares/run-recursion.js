const cache = { 0: 0 };

function nimber(length) {
  if (cache[length] !== undefined) return cache[length];
  let options = 0;
  for (let left = 0; left < length; left++) {
    const right = length - left - 1;
    options |= 1 << (nimber(left) ^ nimber(right) ^ 1);
    if (right > 0) options |= 1 << (nimber(left) ^ nimber(right - 1));
  }
  let mex = 0;
  while (options & (1 << mex)) mex++;
  cache[length] = mex;
  return mex;
}

function winner(state) {
  let total = 0;
  for (let row = 0; row < state.length; row += 2) {
    let length = 0;
    for (let col = 0; col <= state[0].length; col++) {
      const top = state[row][col] === ".";
      const bottom = state[row + 1][col] === ".";
      if (top && bottom) length++;
      else {
        total ^= nimber(length);
        if (top || bottom) total ^= 1;
        length = 0;
      }
    }
  }
  return total ? "first" : "second";
}
