const nim = Array.from({ length: 1024 }, () => new Int8Array(1024).fill(-1));

function calc(a, b) {
  if (nim[a][b] < 0) {
    const used = [];
    for (let i = 0; i < 10; i++) {
      if (!(a & (1 << i))) used[calc(a | (1 << i), b)] = 1;
      if (!(b & (1 << i))) used[calc(a, b | (1 << i))] = 1;
      if (i < 9 && !((a | b) & (3 << i))) used[calc(a | (3 << i), b | (3 << i))] = 1;
    }
    nim[a][b] = 0;
    while (used[nim[a][b]]) nim[a][b]++;
  }
  return nim[a][b];
}

function maskOf(row) {
  let mask = 1023;
  for (let i = 0; i < row.length; i++) {
    if (row[i] === ".") mask ^= 1 << i;
  }
  return mask;
}

function winner(state) {
  let sum = 0;
  for (let i = 0; i < state.length; i += 2) sum ^= calc(maskOf(state[i]), maskOf(state[i + 1]));
  return sum ? "first" : "second";
}
