function solve(unseen, known, memo) {
  if (unseen === known) return known;
  const key = `${unseen},${known}`;
  if (memo.has(key)) return memo.get(key);
  const fresh = unseen - known;
  let sum = 1;
  if (known > 0) sum += (known / unseen) * solve(unseen - 1, known - 1, memo);
  const chance = fresh / (unseen * (unseen - 1));
  sum += chance * (known + (known + 1) * solve(unseen - 2, known, memo));
  if (fresh > 2) sum += chance * (fresh - 2) * solve(unseen - 2, known + 2, memo);
  memo.set(key, sum);
  return sum;
}

function getExpectation(N, M) {
  return solve(N * M, 0, new Map());
}
